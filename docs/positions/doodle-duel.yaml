game: doodle-duel
table:
  roll: 7
  P1:
    guard1: { hp: 60 }
    bank: 2
    hand: 3 Doodles
  P2:
    attacked: boss
    boss: { hp: 10 }
    bank: 6
    hand: [Doodle, Character]
