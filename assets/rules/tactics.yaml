# The weapons, abilities and units of the turn-based modes. docs/trials.md explains each setting.

weapons:
  sword:
    effect: melee
    hint: Strikes the next cell.
    cash: 10
  spear:
    effect: melee
    pattern: ['1 0', '2 0'] # Each cell is so many ahead and so many to the right.
    hint: Strikes two cells in a line.
    cash: 30
  axe:
    effect: melee
    pattern: ['0 -1', '1 -1', '1 0', '1 1', '0 1']
    hint: Sweeps from one side to the other.
    cash: 40
  club:
    effect: melee
    stun: yes
    hint: Stuns anyone without armour.
    cash: 30
  maul:
    effect: melee
    pattern: ['0 -1', '1 0', '0 1']
    damage: 3
    stun: yes
    hint: Does 3 damage ahead and to both sides, and stuns.
    cash: 70
  kopis:
    effect: melee
    damage: 2
    hint: Does 2 damage.
    cash: 60
  fangs:
    effect: melee
  javelin:
    effect: shot
    range: 4
    damage: 2
    cooldown: 4
    hint: Does 2 damage, up to 4 cells off.
    cash: 25
  sling:
    effect: shot
    range: 6
    cooldown: 1
    hint: Does 1 damage, up to 6 cells off.
    cash: 20
  sarissa:
    effect: melee
    pattern: ['1 0', '2 0']
    damage: 2
    hint: Does 2 damage to two cells in a line.
    cash: 90
  labrys:
    effect: melee
    pattern: ['0 -1', '1 -1', '1 0', '1 1', '0 1']
    damage: 2
    hint: Does 2 damage, from side to side.
    cash: 100
  bow:
    effect: shot
    range: 7
    damage: 2
    cooldown: 2
    hint: Does 2 damage, up to 7 cells off.
    cash: 65

abilities:
  shove:
    effect: push
    cooldown: 2
    hint: Pushes a foe one cell away.
  hook:
    effect: push
    turn: right
    cooldown: 2
    hint: Pushes a foe to your right.
  swap:
    effect: swap
    range: 3
    cooldown: 3
    hint: Trade places, up to 3 cells off.
  vault:
    effect: vault
    cooldown: 2
    hint: Leap over a foe or water.
  sandals:
    name: Winged Sandals
    effect: teleport
    range: 4
    cooldown: 4
    hint: Fly 4 cells, through anything.
  feint:
    effect: redirect
    range: 3
    turn: about
    cooldown: 2
    hint: Turns a foe and his blow about.
  cap:
    name: Cap of Hades
    effect: sneak
    rounds: 4
    cooldown: 7
    hint: Unseen for 4 turns, or until you strike.
  heel:
    name: Heel Cut
    effect: melee
    bypass: yes
    cooldown: 2
    hint: Strikes past stamina and shields.

units:
  hero:
    look: hero
    health: 2
    stamina: 2
    weapon: sword
  levy:
    letter: l
    health: 1
    stamina: 1
    weapon: sword
    cash: 1
    drop: Pockets
  spearman:
    letter: p
    health: 2
    stamina: 2
    weapon: spear
    cash: 3
    drop: SpearmanLoot
  slinger:
    letter: s
    health: 1
    stamina: 1
    weapon: sling
    cash: 2
    drop: SlingerLoot
  brute:
    letter: b
    health: 3
    stamina: 1
    speed: slow
    weapon: maul
    cash: 6
    drop: BruteLoot
  skirmisher:
    letter: k
    health: 1
    stamina: 1
    speed: swift
    weapon: sword
    cash: 3
    drop: Pockets
  captain:
    letter: c
    health: 1
    stamina: 4
    armour: 1
    weapon: kopis
    cash: 10
    drop: CaptainFall
  shieldman:
    letter: w
    health: 1
    stamina: 1
    speed: slow
    weapon: kopis
    formation: yes
    cash: 3
  hound:
    letter: h
    health: 1
    stamina: 2
    speed: swift
    weapon: fangs
  raider:
    look: hero
    health: 3
    stamina: 3
    weapon: sword
