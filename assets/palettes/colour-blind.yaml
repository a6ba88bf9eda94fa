# Blue against orange on grey-green, which every common kind of colour blindness tells apart.
# docs/look.md says what each slot colours.

ega: false

background: '#173f63'
ink: '#15130f'
paper: '#fbf5e6'
terracotta: '#b9774a'
grass: '#b2bf94'
foliage: '#5c7f60'
earth: '#8a6b4e'
stone: '#dfd9c4'
water: '#2b9cb0'
shallows: '#96dcd8'
bronze: '#b89858'
danger: '#fff04a'
player1: '#1238b8'
player1Light: '#8fb0ff'
player2: '#ff9a12'
player2Light: '#ffe9bd'
