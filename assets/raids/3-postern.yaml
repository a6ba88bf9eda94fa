name: The Postern
width: 110
height: 110
route: 26
people: thracians
start: landing
gate: postern
onRoute: market, kennel
elsewhere: camp, farm, ruin, stockade
places: 10
rivers: 2
walls: 26
reeds: 14
woods: 30
guards: levy, slinger, skirmisher, spearman
reserve: levy, levy, slinger, levy, skirmisher, spearman, spearman, skirmisher, brute
patrols: 2
hounds: 1
soldiers: levy, spearman, slinger, skirmisher
fighters: 100
catapults: 4
wares: Arms, Missiles, FineArms
fee: 40
