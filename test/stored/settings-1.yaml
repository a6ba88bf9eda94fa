# The settings of this Phalanx cabinet. Edit them here or in the service menu: a saved change applies
# within seconds. A line that cannot be read is named on the Health page, and the others still count.

version: 1

# ---- Pricing ----

# Every game is free. Credits already in the cabinet are kept.
# It must be yes or no.
freePlay: no

# The money that buys one credit. What is left over counts towards the next.
# It must be an amount from 0.01 to 10000, such as 0.50.
creditPrice: 0.50

# The cost of a game, a challenge or a rematch.
# It must be a whole number from 1 to 9.
playCredits: 1

# What a second player adds by joining before the game starts.
# It must be a whole number from 0 to 9.
secondPlayerCredits: 0

# The cost of going on after a loss.
# It must be a whole number from 1 to 9.
continueCredits: 1

# Putting in this much before a game earns the first bonus.
# It must be an amount from 0.01 to 10000, such as 0.50, or none.
bonus1At: none

# The extra credits in the first bonus.
# It must be a whole number from 1 to 20.
bonus1Credits: 1

# Putting in this much before a game earns the second bonus as well.
# It must be an amount from 0.01 to 10000, such as 0.50, or none.
bonus2At: none

# The extra credits in the second bonus.
# It must be a whole number from 1 to 20.
bonus2Credits: 1

# A serial mech refuses coins at this many credits. A coin that gets in is always honoured.
# It must be a whole number from 1 to 999.
creditCap: 99

# ---- Coins ----

# The money in one pulse from coin switch 1.
# It must be an amount from 0.01 to 10000, such as 0.50.
chute1Value: 1.00

# The money in one pulse from coin switch 2.
# It must be an amount from 0.01 to 10000, such as 0.50.
chute2Value: 1.00

# In milliseconds. A shorter pulse is noise.
# It must be a whole number from 1 to 100.
shortestPulse: 16

# In milliseconds. A longer pulse is a jam, or a coin on a string, and earns nothing.
# It must be a whole number from 120 to 5000.
longestPulse: 800

# In milliseconds. A shorter break is a dropout inside one pulse.
# It must be a whole number from 1 to 200.
shortestGap: 22

# Switch 1 rests closed, and opens for a coin.
# It must be yes or no.
chute1Inverted: no

# Switch 2 rests closed, and opens for a coin.
# It must be yes or no.
chute2Inverted: no

# A DG600F sends three bytes a coin, or two (short), or one (byte).
# It must be one of none, dg600f, dg600f-short, dg600f-byte, cctalk.
serialMech: none

# Where the serial mech is plugged in.
# It must be a device, such as /dev/ttyUSB0 or COM3.
serialPort: ''

# The money in one unit that a DG600F reports, or in a ccTalk token.
# It must be an amount from 0.01 to 10000, such as 0.50.
serialValue: 1.00

# ---- Game ----

# The games that a player can choose.
# It must be one or more of battle, trial, raid.
modes: [battle, trial, raid]

# The rung of the ladder on which a lone player starts. Higher is harder.
# It must be a whole number from 1 to 20.
firstRung: 1

# A Battle with no input for this many seconds counts down to attract.
# It must be a whole number from 5 to 600.
idleSeconds: 30

# The same for the turn-based games, where a player stops to think.
# It must be a whole number from 5 to 3600.
thinkSeconds: 90

# The most play that a credit buys in Trials and Raid. 0, or free play, is no limit.
# It must be a whole number from 0 to 120.
creditMinutes: 0

# The best recent matches between people join the attract loop.
# It must be yes or no.
attractBestMatches: yes

# The colours of the whole game.
# It must be a palette's name, such as day.
palette: 'day'

# On auto, detail drops before the frame rate does.
# It must be one of auto, high, medium, low.
quality: auto

# The percentage kept clear on every side, for a screen that crops its edges.
# It must be a whole number from 0 to 10.
overscan: 0

# ---- Sound ----

# The level of all sound.
# It must be a whole number from 0 to 100.
masterVolume: 100

# At 100, attract is 6 dB below a game.
# It must be a whole number from 0 to 100.
attractVolume: 100

# From this time an idle cabinet is dark and silent until it is touched.
# It must be a time on the 24-hour clock, such as 22:30, or none.
quietFrom: 22:30

# When attract starts again.
# It must be a time on the 24-hour clock, such as 22:30.
quietUntil: 08:00

# ---- Controls ----

# For twin USB encoders that have changed sides.
# It must be yes or no.
swapPads: no

# Set by pressing, in the service menu.
# It must be names and values, such as { name: value }.
bindings: {"p1.up":"KeyI"}

# ---- Access ----

# The service menu asks for these four digits.
# It must be four digits, or '' for none.
pin: '0042'

# The end of the settings. Leave this line here.
