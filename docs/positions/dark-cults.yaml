game: dark-cults
state: choosing # Life has drawn, and may now play or pass
table:
  turn: Life
  line: [start, threat, evil]
  Life.hand: [escape, danger, locality]
  Death.hand: [end, threat]
  score: { life: 4, death: 3 }
