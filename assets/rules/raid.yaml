# The numbers of a Raid. Its stages are in ../raids, and what they are built from is in ../places.
# Distances are in cells. There are 60 ticks to a second.

hero: raider # Units and abilities are those of tactics.yaml.
abilities: shove # What he knows as he sets out.
mercenary: spearman # Who stands at the gate once he is hired.
lives: 3 # What a credit or a continue buys.

sight:
  hero: 9
  others: 4 # Nobody else sees further than this by night.
  earshot: 5 # A hunter keeps track of a foe this near, even out of sight.

noise: # How far each noise draws patrols. The hero hears it twice as far.
  run: 5
  fight: 4
  shout: 7 # Of a man who sees the hero. It also draws sentries from their posts.
  bark: 9
  blast: 10

running:
  holdTicks: 20 # A stick held this long breaks into a run,
  strideTicks: 14 # with a turn this often.

hounds:
  unit: hound
  scent: 12 # A hound gives up a chase from this far behind.
  maulTicks: 40 # A mauling takes a pip of stamina this often,
  presses: 5 # until button 2 has been pressed this many times.

blast: # A jar of oil, or a catapult's pot of it.
  radius: 1
  damage: 3
burst: # Each projectile of a drop table.
  range: 5
  damage: 1
ballista:
  range: 9
  damage: 5
catapult:
  reload: 7 # In rounds.
  spread: 4 # It aims at foes this near to the middle of its front.

musterRounds: 20 # A fallen soldier's place is taken after this many rounds.

drops: # Tables of drops.xml.
  crate: Crate
  chest: PayChest
  deed: Gateway

points:
  stage: 1000 # Times the number of the stage.
  cash: 10 # For each coin picked up in it.
  unseen: 4000 # If nobody notices him. Less, for each man or hound who raises the alarm,
  alarm: 300 # this many.
  haste: 1500 # Less, for each turn taken,
  turn: 8 # this many.

perks: # One of three is chosen after each stage. The first on offer always gives stamina.
  - name: Second Wind
    hint: Run further. Last longer under a hound.
    stamina: 1
  - name: Ox Heart
    hint: Take more wounds before you fall.
    health: 2
  - name: Bronze Cuirass
    hint: Armour turns wounds, and no blow stuns you.
    armour: 1
  - name: Felt Soles
    hint: Your running is heard only close by.
    hush: 3
  - name: Cap of Hades
    ability: cap
  - name: Winged Sandals
    ability: sandals
  - name: Heel Cut
    ability: heel
