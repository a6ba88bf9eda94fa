# docs/raid.md explains each setting.
name: The Reed Marsh
width: 48
height: 52
route: 32
people: thracians
start: landing
gate: barred-gate
onRoute: picket, picket
elsewhere: camp, farm
places: 2
rivers: 1
walls: 3
reeds: 26
woods: 10
guards: levy
patrols: 1
soldiers: levy, levy, spearman
fighters: 10
