# Noon on the Aegean.
# docs/look.md says what each slot colours.

ega: false

background: '#14456e'
ink: '#1d1512'
paper: '#fbf1d9'
terracotta: '#cf6a36'
grass: '#c0c07e'
foliage: '#62804e'
earth: '#9a6a44'
stone: '#ded3b8'
water: '#1e9fae'
shallows: '#7fdccd'
bronze: '#e3a63c'
danger: '#ffd21f'
player1: '#c01f2f'
player1Light: '#ff8a75'
player2: '#2b95f5'
player2Light: '#d2edff'
