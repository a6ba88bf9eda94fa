# Moonlight, for a dark room.
# docs/look.md says what each slot colours.

ega: false

background: '#080f24'
ink: '#090a14'
paper: '#f0ead8'
terracotta: '#c4633a'
grass: '#476883'
foliage: '#1f4a55'
earth: '#45405a'
stone: '#93a8cc'
water: '#0f4c94'
shallows: '#3fa0d6'
bronze: '#d9a648'
danger: '#ffd21f'
player1: '#d42440'
player1Light: '#ff8f85'
player2: '#45b4ff'
player2Light: '#dcf3ff'
