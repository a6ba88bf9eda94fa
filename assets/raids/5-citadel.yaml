name: The Citadel
width: 200
height: 200
route: 30
people: persians
start: landing
gate: citadel
onRoute: market, lines
elsewhere: camp, stockade, lines, ruin, farm, kennel
places: 26
rivers: 3
walls: 80
reeds: 15
woods: 18
guards: slinger, skirmisher, spearman, spearman
reserve: levy, levy, slinger, levy, spearman, slinger, spearman, skirmisher, spearman, hound, skirmisher, brute, captain, hound, skirmisher, captain
patrols: 2
hounds: 2
soldiers: levy, spearman, spearman, slinger, skirmisher, brute
fighters: 420
catapults: 16
wares: FineArms, Missiles, FineArms
