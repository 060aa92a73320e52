game: dungeon-daycare
dials: { players: 2 }
table:
  turn: P1
  room:
    b1: [imp@P2]
    c3: [blob@P1, gorgon@P2]
  P1: { hand: [banshee, goblin, hellpup], deck: 3 unseen }
  P2: { hand: [blob, goblin, troll], deck: 3 unseen }
