# The rivals that a lone player meets, in order. Beating the last one wins the game.

- { rival: recruit, arena: lake }
- { rival: recruit, arena: harbour }
- { rival: veteran, arena: fords }
- { rival: veteran, arena: island }
- { rival: veteran, arena: lake }
- { rival: general, arena: pass }
- { rival: general, arena: lake }
