# Moonlight, for a dark room.
# docs/look.md says what each slot colours.

ega: false

background: '#080f24'
ink: '#090a14'
paper: '#f0ead8'
terracotta: '#c4633a'
grass: '#53667a'
foliage: '#2c4852'
earth: '#45405a'
stone: '#8e9ab5'
water: '#16477a'
shallows: '#4a93b8'
bronze: '#d9a648'
danger: '#ffd21f'
player1: '#c4203a'
player1Light: '#ff8f85'
player2: '#45b4ff'
player2Light: '#dcf3ff'
