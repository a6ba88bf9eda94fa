# docs/raid.md explains each setting.
name: The Reed Marsh
width: 48
height: 48
route: 20
people: thracians
start: landing
gate: barred-gate
onRoute: picket, picket
elsewhere: farm, camp
places: 1
rivers: 1
walls: 3
reeds: 26
woods: 10
guards: levy
reserve: levy
patrols: 1
soldiers: levy, levy, spearman
fighters: 10
