# The numbers of Battle. There are 60 ticks in a second.

ticksPerBeat: 20 # Soldiers act together once a beat.
beats: 297 # The length of a match: 99 seconds.
suddenDeathBeats: 60 # A tie plays on for at most this long.
stamina: 5 # Blows from the front that a soldier takes; the next one kills.
flankShoveMen: 3 # From the side or behind, each man shoves this many, whatever their depth.
goalPoints: 1 # For each soldier who reaches the enemy goal.
deadBeats: 21 # How long the dead take to return.
trailingDeadBeats: 15 # The same, for the side that is behind.

repeatDelayTicks: 12 # A held stick moves the standard at once, again after this long,
repeatTicks: 3 # and from then on this often.
tapTicks: 18 # A press of March that is shorter than this is a tap.
graceTicks: 6 # A direction and a button this close together count as pressed together.
