# The rivals that a lone player meets, in order. Beating the last one wins the game.

- { rival: recruit, arena: lake }
- { rival: veteran, arena: lake }
- { rival: general, arena: lake }
