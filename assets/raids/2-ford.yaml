name: The Ballista
width: 72
height: 72
route: 26
people: persians
start: landing
gate: ballista-gate
onRoute: camp, market
elsewhere: camp, farm, ruin
places: 5
rivers: 1
walls: 10
reeds: 18
woods: 18
guards: levy, levy, slinger
reserve: levy, levy, levy, slinger, levy, spearman, spearman
patrols: 1
hounds: 1
soldiers: levy, spearman, slinger
fighters: 30
catapults: 1
wares: Arms, Missiles, FineArms
