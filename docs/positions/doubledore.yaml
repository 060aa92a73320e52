game: doubledore
table:
  P1:
    book: [A♠, 7♠, 9♣]
    monster: 7♥
    dungeon: 6 unseen
  P2:
    book: [4♣, 10♣, Q♣]
    dungeon: 8 unseen
    discard: [3♦, K♥]
