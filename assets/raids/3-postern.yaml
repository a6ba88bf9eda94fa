name: The Postern
width: 110
height: 110
route: 56
people: thracians
start: landing
gate: postern
onRoute: farm, kennel, market, ruin
elsewhere: camp, farm, ruin, stockade
places: 10
rivers: 2
walls: 26
reeds: 14
woods: 30
guards: levy, slinger, skirmisher, spearman
patrols: 3
hounds: 1
soldiers: levy, spearman, slinger, skirmisher
fighters: 100
catapults: 4
wares: Arms, Missiles, FineArms
fee: 40
