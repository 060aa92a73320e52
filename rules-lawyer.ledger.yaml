# How each game plays, as last accepted. "check --update-ledger" writes this file.
format: 1
games:
  dark-cults:
    defaults:
      death-card: means-end
      discard-fate: graveyard
      escape-effect: closes
      game-end: finish-turn
      hand-visibility: hidden
      life-plays-end: player-only
      narration: flavour
      new-protagonist: nothing
      next-segment: alternate-recycle
      opening: free-start
      pace-clears: clears
      pace-follow: last-story-card
      pace-supply: reuse
      penalty-discard: at-least-one
      penalty-timing: after-pass
      score-floor: negative
      segment-discard: both
      tie: draw
      urgent-choice: must-play
      urgent-draw: after-play-only
    claims:
      can-always-finish: holds - An ending can be reached from every state.
      can-pass-by-choice: witnessed - A player passes while holding a legal card.
      card-to-follow: holds - Whoever may play or pass is told what is legal, by a card to follow or by leave to play any.
      cards-conserved: proved - Every Story card is in exactly one place.
      clock-ticks: "proved - Twice the deck, plus one if the turn is urgent, falls from turn to turn: a turn's first move lowers it, and no move raises it."
      death-cards-pay-death: holds - Evil, Danger and End cards pay Death more.
      every-game-ends: holds - Play cannot go on for ever.
      game-can-tie: witnessed - The game ends on equal totals.
      hand-within-limit: proved - Between turns no hand is over the limit, and within a turn only the mover is, by what they drew.
      higher-total-wins: holds - When the game ends on unequal totals, the side with more wins and the other does not.
      last-draw-counts: holds - Whoever begins a turn by drawing the last card may still play or pass.
      late-draw-has-room: proved - Whoever draws at the end of an urgent turn has room for a card.
      life-can-kill: witnessed - Life plays an End.
      life-cards-pay-life: holds - Locality, Neutral and Escape cards pay Life more.
      line-in-sequence: holds - Pace cards aside, each card of a segment is admitted by the one before.
      no-double-pace: holds - A Pace card never follows a Pace card.
      no-stuck-state: holds - Every unfinished game has a move.
      other-cards-pay-alike: holds - Start, Save, Atmosphere and Threat cards pay both alike.
      pace-can-be-needed: witnessed - A player takes a Pace card.
      pace-scores-nothing: proved - A Pace card changes no total.
      score-ledger: holds - A total changes only by the points of a card that its side plays, or by the penalty.
      secrets-kept: holds - A seat's legal moves never depend on what it cannot see.
      segment-opens-with-start: holds - Every segment's first card is a Start.
      sixth-card-can-cost: witnessed - A player pays the penalty.
      tale-can-dead-end: witnessed - There are cards to draw, but none that is left can ever be played.
      tale-never-starves: holds - While there are cards to draw, the story never waits for a Start when all are gone.
    breaks:
      death-card=any-death-type: nothing
      defaults: nothing
      discard-fate=reshuffled: clock-ticks, every-game-ends
      escape-effect=continues: nothing
      game-end=on-last-draw: last-draw-counts
      game-end=play-out: clock-ticks
      hand-visibility=open: nothing
      life-plays-end=death-gets-half: score-ledger
      new-protagonist=redeal: nothing
      next-segment=any-card: segment-opens-with-start
      next-segment=from-hand-only: card-to-follow, tale-never-starves
      next-segment=offer-then-recycle: nothing
      opening=any-card: segment-opens-with-start
      opening=start-from-hand: card-to-follow, tale-never-starves
      pace-clears=persists: can-always-finish, clock-ticks, every-game-ends, no-double-pace
      pace-follow=anything: line-in-sequence
      pace-supply=blocked: can-always-finish, no-stuck-state
      pace-supply=ninth-closes: nothing
      penalty-discard=zero-allowed: hand-within-limit, late-draw-has-room
      penalty-timing=on-draw: nothing
      penalty-timing=unless-drawn-card-played: nothing
      score-floor=floor-zero: score-ledger
      segment-discard=closer-only: nothing
      tie=protagonist-decides: nothing
      urgent-choice=may-pace: nothing
      urgent-draw=always: hand-within-limit, late-draw-has-room
      urgent-draw=never: clock-ticks
    plays:
      death-card=any-death-type: tiny a9558ee5, printed 19d4644f
      defaults: tiny a9558ee5, printed 86a5a2fa
      discard-fate=reshuffled: tiny 0463bd0f, printed 2fc30327
      escape-effect=continues: tiny fb294cb2, printed 7a7639d3
      game-end=on-last-draw: tiny 0faf66ed, printed eca42730
      game-end=play-out: tiny 9062737b, printed 81b76efe
      hand-visibility=open: tiny 2b151c75, printed cfe587ec
      life-plays-end=death-gets-half: tiny 664ef864, printed 38123114
      new-protagonist=redeal: tiny be61623e, printed 59e989f3
      next-segment=any-card: tiny 9f0b8fb8, printed 8e7b2ae0
      next-segment=from-hand-only: tiny 545bbc9b, printed 42e08d48
      next-segment=offer-then-recycle: tiny 60a985c1, printed 29bff322
      opening=any-card: tiny 1f4be6ac, printed 9adafb72
      opening=start-from-hand: tiny 9e48488f, printed 29c8d340
      pace-clears=persists: tiny 28059812, printed b2cf7728
      pace-follow=anything: tiny 7a440625, printed 33b4aea2
      pace-supply=blocked: tiny 901fb13b, printed 98136ad5
      pace-supply=ninth-closes: tiny 0db27a18, printed 98136ad5
      penalty-discard=zero-allowed: tiny 90d63118, printed 64ac4d55
      penalty-timing=on-draw: tiny 6cf8540a, printed af51a0ae
      penalty-timing=unless-drawn-card-played: tiny 58facabc, printed f4d13483
      score-floor=floor-zero: tiny cfb08635, printed a0373346
      segment-discard=closer-only: tiny 4ba960db, printed b4fa816c
      tie=protagonist-decides: tiny 811dfc4c, printed 98136ad5
      urgent-choice=may-pace: tiny a88846ac, printed 6aa76148
      urgent-draw=always: tiny 30319615, printed 7b3f2344
      urgent-draw=never: tiny 4ba5c017, printed 424122bc
  doodle-duel:
    defaults:
      attack-cost: per-attack
      attack-duty: optional
      attacks-per-turn: unlimited
      battle-order: blocks
      boss-shield: allowed
      character-defence: by-guarding
      deck-filler: either-kind
      double-order: double-first
      empty-prep: lay-none
      field-cap-boss: excluded
      field-order: first-striker-first
      first-striker: seat-one
      fresh-fighter: ready
      full-field: illegal
      guard-effect: stops-doubling
      hand-source: draw-up
      overkill: lost
      overspend: allowed
      replacement: owner
      shield-and-defence: both-spent
      shield-stacking: single
      spent-doodles: recycle
      stalemate: play-on
      trophies: each-keeps
      win-timing: at-once
    claims:
      banks-hold-doodles: holds - Banks hold only Doodles.
      beaten-boss-has-no-hp: holds - Whoever wins by defeating the Boss has brought it to 0 HP.
      bench-is-safe: proved - Only fielded Characters attack or are attacked, and no attack takes a card from a bench.
      bench-shield-can-deploy: witnessed - A Character that was shielded on the bench replaces a fallen guard.
      boss-can-fall: witnessed - A player wins by defeating the Boss.
      can-always-finish: holds - An ending can be reached from every state.
      cards-conserved: proved - Each of each player's cards is in exactly one place.
      defeats-can-win: witnessed - A player wins by defeating enough Characters.
      endless-play: witnessed - Play can go on for ever, which this game allows.
      field-within-cap: holds - No side has more guards than the cap.
      hp-in-range: proved - HP is between 0 and its start, and until the game ends every fielded Character has some.
      hp-never-rises: holds - No fielded Character gains HP, or loses more at once than the best roll, doubled.
      initiative-swaps: holds - The first striker changes with each new round, and at no other time.
      lone-boss-can-shield-again: witnessed - A lone Boss's shield stops the round's last attack, and its owner holds the Doodles for another.
      no-stuck-state: holds - Every unfinished game has a move.
      one-free-doodle: holds - Each player has a Doodle that is neither a shield nor out of the game.
      one-shield-each: holds - No Character has two shields.
      one-winner: holds - A finished game has exactly one winner.
      secrets-kept: holds - A seat's legal moves never depend on what it cannot see.
      shield-takes-one-hit: proved - An attack on a shielded Character costs it no HP and one shield.
      trophies-can-bar-rematch: witnessed - A player ends the game with fewer cards than the deck that they brought.
    breaks:
      attack-cost=per-die: nothing
      attack-duty=if-able: nothing
      attacks-per-turn=once: nothing
      attacks-per-turn=once-per-fighter: nothing
      battle-order=one-each: nothing
      boss-shield=forbidden: nothing
      character-defence=intercept: nothing
      deck-filler=boss-extra: nothing
      defaults: nothing
      double-order=defend-first: nothing
      empty-prep=lose: one-winner
      empty-prep=must-lay: can-always-finish, no-stuck-state
      field-cap-boss=included: nothing
      field-order=first-striker-last: nothing
      field-order=secret: nothing
      first-striker=random: nothing
      fresh-fighter=next-round: nothing
      full-field=pay-and-stay: nothing
      guard-effect=blocks-targeting: nothing
      hand-source=no-draw: can-always-finish
      hand-source=whole-deck: nothing
      overkill=exact-zero: can-always-finish, hp-in-range
      overspend=capped: nothing
      replacement=either-player: nothing
      shield-and-defence=defence-saves-shield: shield-takes-one-hit
      shield-and-defence=shield-first: nothing
      shield-stacking=stack: one-shield-each
      spent-doodles=gone: can-always-finish, one-free-doodle
      spent-doodles=to-hand: nothing
      stalemate=draw: one-winner
      trophies=match-winner: nothing
      trophies=returned: nothing
      win-timing=end-of-round: hp-in-range, one-winner
    plays:
      attack-cost=per-die: tiny 5b30b665, printed a8b05299
      attack-duty=if-able: tiny fb18df8d, printed b7eb7e4f
      attacks-per-turn=once: tiny 5b30b665, printed 4a7f4e56
      attacks-per-turn=once-per-fighter: tiny 5b30b665, printed 8dc8a18f
      battle-order=one-each: tiny 5b30b665, printed 8c37ede5
      boss-shield=forbidden: tiny baea60c7, printed 77ab7e7d
      character-defence=intercept: tiny a542e37a, printed dd62b622
      deck-filler=boss-extra: tiny 84b92023, printed 87c8868a
      defaults: tiny 5b30b665, printed 4d002984
      double-order=defend-first: tiny 52ec8b7a, printed b98ba429
      empty-prep=lose: tiny 3b195018, printed 596af358
      empty-prep=must-lay: tiny fb7486a6, printed 596af358
      field-cap-boss=included: tiny 9ea897db, printed 085ca71a
      field-order=first-striker-last: tiny dc74fb90, printed 6fd67b95
      field-order=secret: tiny b9837a82, printed 7614b2cb
      first-striker=random: tiny 76cd9851, printed 9448f09a
      fresh-fighter=next-round: tiny 9bd78029, printed bafa1d14
      full-field=pay-and-stay: tiny 321262ad, printed 1d2afb2b
      guard-effect=blocks-targeting: tiny 453d07d4, printed daff2a87
      hand-source=no-draw: tiny 10666304, printed 1c82152f
      hand-source=whole-deck: tiny 3cff71b1, printed e545298c
      overkill=exact-zero: tiny a0f66a19, printed a5f7d1b0
      overspend=capped: tiny b18a6a43, printed 2c7e9e56
      replacement=either-player: tiny 5b30b665, printed 596af358
      shield-and-defence=defence-saves-shield: tiny f7a3af31, printed 4b5d5808
      shield-and-defence=shield-first: tiny 6631a64e, printed 84e15d9f
      shield-stacking=stack: tiny 5b30b665, printed 099219a7
      spent-doodles=gone: tiny 46abefaa, printed 780bcf8d
      spent-doodles=to-hand: tiny 9d101e8c, printed dabb64d9
      stalemate=draw: tiny 218707f7, printed 596af358
      trophies=match-winner: tiny 6fd5fcfe, printed 596af358
      trophies=returned: tiny 22bbce78, printed 596af358
      win-timing=end-of-round: tiny a5a2ecc0, printed 596af358
  doubledore:
    defaults:
      ace-rank: low
      centre-order: block
      face-ranks: ordered
      forced-perfect: free-choice
      loss-outcome: rival-wins
      nothing-to-flip: wait
      out-of-spells: at-monster
      overflow-choice: any
      overflow-destination: rival-discard
      overflow-timing: at-once
      pace: free
      refill-order: flip
      refill-trigger: on-demand
      repetition: play-on
      send-order: spell-first
      short-centre: take-rest
      sock-casting: allowed
      sock-location: in-book
      starting-socks: allowed
      win-timing: before-overflow
    claims:
      book-can-overflow: witnessed - A player discards from a full book.
      book-within-limit: proved - Until the game ends a book is within its limit, or one over with a discard owed.
      books-hold-spells: proved - Books and the removed pile hold only spells.
      can-always-finish: holds - An ending can be reached from every state.
      cards-conserved: proved - Every card is in exactly one place.
      cast-costs-unless-equal: holds - A cast shrinks the book by one, or by none on equal ranks.
      discard-can-return: witnessed - A discard becomes a dungeon.
      endless-play: witnessed - Play can go on for ever, which this game allows.
      loser-has-no-spell: holds - Whoever loses for want of a spell has none to cast.
      monster-crosses: holds - A cast leaves the monster newest in the rival's discard.
      never-own-discard: proved - Your move never puts a card on your own discard.
      no-stuck-state: holds - Every unfinished game has a move.
      one-winner: holds - A finished game has exactly one winner.
      removal-is-final: holds - Once play begins, the removed pile never shrinks and the centre never grows.
      secrets-kept: holds - A seat's legal moves never depend on what it cannot see.
      sock-winner-holds-socks: holds - A sock winner's book shows both socks.
      socks-can-win: witnessed - A player wins with both socks.
      socks-survive: proved - No sock is removed from play.
    breaks:
      ace-rank=high: socks-survive
      centre-order=one-by-one: nothing
      defaults: nothing
      face-ranks=all-ten: nothing
      forced-perfect=must-match: can-always-finish
      loss-outcome=nobody-wins: one-winner
      loss-outcome=survivor-plays-on: can-always-finish, no-stuck-state, one-winner
      nothing-to-flip=lose: nothing
      nothing-to-flip=win: nothing
      out-of-spells=at-once: nothing
      overflow-choice=newest: nothing
      overflow-destination=own-discard: never-own-discard
      overflow-destination=removed: socks-survive
      overflow-timing=after-fight: book-within-limit
      pace=alternate: nothing
      refill-order=newest-first: nothing
      refill-order=shuffle: nothing
      refill-trigger=after-monster-only: can-always-finish, no-stuck-state
      send-order=monster-first: monster-crosses
      short-centre=need-three: can-always-finish, no-stuck-state
      short-centre=recycle-removed: removal-is-final
      sock-casting=never: nothing
      sock-location=any-own-pile: sock-winner-holds-socks
      sock-location=ever-held: sock-winner-holds-socks
      starting-socks=redeal: nothing
      win-timing=after-overflow: nothing
    plays:
      ace-rank=high: tiny 3cf7711b, printed e4fa110b
      centre-order=one-by-one: tiny 49ce9662, printed c59fe0c4
      defaults: tiny 49ce9662, printed e77c93d6
      face-ranks=all-ten: tiny 49ce9662, printed c640a832
      forced-perfect=must-match: tiny 64babf35, printed a0afb13a
      loss-outcome=nobody-wins: tiny 8435e40b, printed 3f3adf26
      loss-outcome=survivor-plays-on: tiny 1b0bf3f5, printed 1bf074dd
      nothing-to-flip=lose: tiny fb6957cd, printed c59fe0c4
      nothing-to-flip=win: tiny 2bb61951, printed c59fe0c4
      out-of-spells=at-once: tiny 9b5e5ea5, printed 61ffb519
      overflow-choice=newest: tiny 7c35eb67, printed e4749b4b
      overflow-destination=own-discard: tiny d37c331c, printed da44463b
      overflow-destination=removed: tiny 500566c0, printed 73b51e4d
      overflow-timing=after-fight: tiny 351048b4, printed 5160f272
      pace=alternate: tiny 8aa29fc8, printed 05da9ead
      refill-order=newest-first: tiny 8b2ba010, printed 05211a81
      refill-order=shuffle: tiny 60ed16e7, printed 7449f38a
      refill-trigger=after-monster-only: tiny 30a3f38c, printed 13cfcb0c
      send-order=monster-first: tiny f80611b8, printed 6c2b7b31
      short-centre=need-three: tiny 579cfb7d, printed c59fe0c4
      short-centre=recycle-removed: tiny f86800cf, printed c59fe0c4
      sock-casting=never: tiny d16ec504, printed c84c683d
      sock-location=any-own-pile: tiny d27d9e7d, printed e4577450
      sock-location=ever-held: tiny 253c1a1a, printed 40527b30
      starting-socks=redeal: tiny a00ca6fe, printed b76ba259
      win-timing=after-overflow: tiny 587122cc, printed c59fe0c4
  dungeon-daycare:
    defaults:
      ability-duty: mandatory
      adjacency: orthogonal
      chain: placement-only
      control: top-owner
      destruction-price: forgone
      diagonal-flight: longer-then-vertical
      edge: wall
      empty-hand: passes
      landing: on-top
      last-day: one-more-day
      leftover-hand: discard
      lock-duration: while-on-top
      markers: ignored
      overnight-effects: expire
      pass-run: distinct-players
      rotation: before-picks
      runs-out: at-zero
      scare-timing: snapshot
      scatter-direction: arrow-axis
      scatter-stack: own-square
      short-enrolment: while-they-last
      short-morning: seat-order
      skip: not-a-pass
      tie: shared
      top-up: kept
      underneath-flight: printed-arrow
    claims:
      arrow-can-be-missing: witnessed - A kid is scared from above, and has no arrow to follow.
      bell-pays-top-owner: holds - Where kids graduate, each occupied square gives one point, to the player who placed its top kid.
      can-always-finish: holds - An ending can be reached from every state.
      clock-ticks: holds - The communal deck never grows, and where kids enrol it shrinks on every day but the last.
      decks-can-starve: witnessed - A player who began with enough kids for a hand has to top up.
      effect-is-due: proved - An ability waits for a discard, a push or a transfer only while one of its effects is due.
      ends-in-time: holds - Where kids enrol, a game lasts at most one day more than the enrolments that its communal deck could supply.
      every-game-ends: holds - Play cannot go on for ever.
      everyone-passed: holds - The bell rings only when every hand is empty, or each player has passed since the last placement.
      flees-once: proved - No kid flees twice from one placed card.
      flight-can-hand-over: witnessed - A rival's kid runs onto the kid that scared it, and takes the square.
      kids-conserved: proved - Every kid is in exactly one place.
      last-pick-can-be-idle: witnessed - A player makes the last pick with a full hand still in their deck, and so will never draw it.
      markers-suffice: holds - A player's hand and their placements today never add up to more than their markers.
      no-stuck-state: holds - Every unfinished game has a move.
      room-can-lock: witnessed - A player has a kid to place, and every square is locked.
      room-cleared: holds - The room is empty from the bell until the next day begins.
      score-never-falls: holds - No score goes down.
      secrets-kept: holds - A seat's legal moves never depend on what it cannot see.
      swallowing-can-be-free: witnessed - A player takes home buried kids at the last bell, and wins outright.
      top-score-wins: holds - A finished game has a winner, and nobody has scored more than a winner.
    breaks:
      ability-duty=optional: nothing
      adjacency=eight-way: nothing
      chain=retrigger: flees-once
      control=last-placer: bell-pays-top-owner
      defaults: nothing
      destruction-price=pay-debt: score-never-falls
      destruction-price=pay-point: score-never-falls
      diagonal-flight=longer-then-horizontal: nothing
      diagonal-flight=true-diagonal: nothing
      edge=home: nothing
      empty-hand=skipped: every-game-ends
      landing=scarer-orders: nothing
      landing=underneath: nothing
      last-day=end-now: nothing
      leftover-hand=keep-plus-five: markers-suffice
      leftover-hand=keep-refill: nothing
      lock-duration=all-day: nothing
      markers=limited: nothing
      overnight-effects=carry-over: nothing
      pass-run=count-passes: everyone-passed
      pass-run=skip-resets: nothing
      rotation=after-picks: nothing
      rotation=twice: nothing
      runs-out=failed-draw: nothing
      scare-timing=live: flees-once
      scatter-direction=any-way: nothing
      scatter-direction=arrow-only: nothing
      scatter-stack=neighbour-square: nothing
      scatter-stack=under-pusher: nothing
      short-enrolment=exactly-one: can-always-finish, no-stuck-state
      short-enrolment=nobody-picks: nothing
      short-morning=round-robin: nothing
      skip=counts-as-pass: everyone-passed
      tie=smaller-deck: nothing
      top-up=removed: nothing
      underneath-flight=stay: nothing
    plays:
      ability-duty=optional: tiny 82676d89, printed fcd6622d
      adjacency=eight-way: tiny 64267e2d, printed 92005feb
      chain=retrigger: tiny c696fce8, printed 87d19a07
      control=last-placer: tiny 64267e2d, printed a039f87d
      defaults: tiny 64267e2d, printed 3ed9d2dc
      destruction-price=pay-debt: tiny 64267e2d, printed ba1cb490
      destruction-price=pay-point: tiny 64267e2d, printed 5e2c2324
      diagonal-flight=longer-then-horizontal: tiny 64267e2d, printed 9371bcd4
      diagonal-flight=true-diagonal: tiny 64267e2d, printed a6673d86
      edge=home: tiny b910dc1a, printed 900e4bfb
      empty-hand=skipped: tiny 169eaebd, printed 8346d6fd
      landing=scarer-orders: tiny 64267e2d, printed 79aae4d1
      landing=underneath: tiny 64267e2d, printed 8eb21101
      last-day=end-now: tiny 7996600d, printed fb2d4305
      leftover-hand=keep-plus-five: tiny b6e4745e, printed c5f085d8
      leftover-hand=keep-refill: tiny 944a56e9, printed 5519fd74
      lock-duration=all-day: tiny 64267e2d, printed c5326ed3
      markers=limited: tiny 64267e2d, printed 0808cc4c
      overnight-effects=carry-over: tiny c3b87cb9, printed f2d6bfe9
      pass-run=count-passes: tiny 64267e2d, printed 0856a3f0
      pass-run=skip-resets: tiny 64267e2d, printed 0808cc4c
      rotation=after-picks: tiny f2732f17, printed 1aa6b3d0
      rotation=twice: tiny 92c35e75, printed 5d05c389
      runs-out=failed-draw: tiny 64267e2d, printed 5a01a719
      scare-timing=live: tiny 64267e2d, printed 9feb803c
      scatter-direction=any-way: tiny 64267e2d, printed 1cd7fd54
      scatter-direction=arrow-only: tiny 64267e2d, printed 5f02c535
      scatter-stack=neighbour-square: tiny 64267e2d, printed 3522cbc0
      scatter-stack=under-pusher: tiny 64267e2d, printed b07e4cf4
      short-enrolment=exactly-one: tiny 64267e2d, printed 2f2118bb
      short-enrolment=nobody-picks: tiny 64267e2d, printed d693a872
      short-morning=round-robin: tiny 64267e2d, printed beb6f693
      skip=counts-as-pass: tiny 03c241c5, printed 1b6f8fe3
      tie=smaller-deck: tiny 0e84adb2, printed bbe6d484
      top-up=removed: tiny 64267e2d, printed 235e0051
      underneath-flight=stay: tiny 352ee34d, printed 7d0c0e82
