# Sixteen of the 64 EGA colours: each pair of digits is 00, 55, aa or ff.
# docs/look.md says what each slot colours.

ega: true

background: '#000055'
ink: '#000000'
paper: '#ffffff'
terracotta: '#aa5500'
grass: '#aaaa55'
foliage: '#55aa55'
earth: '#555500'
stone: '#aaaaaa'
water: '#00aaaa'
shallows: '#55ffff'
bronze: '#ffaa00'
danger: '#ffff00'
player1: '#aa0000'
player1Light: '#ff5555'
player2: '#00aaff'
player2Light: '#aaffff'
