# Blue against orange on grey-green, which every common kind of colour blindness tells apart.
# docs/look.md says what each slot colours.

ega: false

background: '#1b2f45'
ink: '#15130f'
paper: '#fbf5e6'
terracotta: '#b9774a'
grass: '#aeb197'
foliage: '#66775f'
earth: '#857059'
stone: '#d9d6c8'
water: '#4e9aa8'
shallows: '#a5d8d8'
bronze: '#c2a468'
danger: '#fff04a'
player1: '#1238b8'
player1Light: '#8fb0ff'
player2: '#ff9a12'
player2Light: '#ffe9bd'
