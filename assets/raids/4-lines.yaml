name: The Siege Lines
width: 150
height: 150
route: 28
people: persians
start: landing
gate: ballista-gate
onRoute: market, stockade
elsewhere: camp, stockade, lines, ruin, farm
places: 16
rivers: 2
walls: 40
reeds: 15
woods: 16
guards: levy, slinger, spearman, spearman
reserve: levy, levy, slinger, levy, spearman, skirmisher, spearman, hound, brute, skirmisher, captain, hound
patrols: 3
hounds: 2
soldiers: levy, spearman, spearman, slinger, brute
fighters: 220
catapults: 8
wares: FineArms, Missiles, FineArms
