import { describe, expect, test } from 'vitest';
import { Referee } from '../../engine/model/referee.ts';
import { resolveSettings } from '../../engine/model/settings.ts';
import { doodleDuel } from '../../games/doodle-duel.ts';
import { actorFor } from '../support/games.ts';

const [P1, P2] = [0, 1];
const doodles = (seat, count) => Array(count).fill(`P${seat + 1} Doodle`);
const characters = (seat, count = 1) => Array(count).fill(`P${seat + 1} Character`);
const move = (type, seat, choice) => ({ type, seat, ...(choice !== undefined && { choice }) });
const attack = (roll, target = 'boss', fighter = 'boss', seat = P1) => ({
  ...move('ATTACK', seat, [fighter, target]),
  outcome: roll,
});
const defend = (count) => move('DEFEND', P2, count);
const activate = move('ACTIVATE', P1, 'P1 Character');
const replace = move('REPLACE', P2, 'P2 Character');
const done = [move('DONE', P1), move('DONE', P2)];
const choicesOf = (game, type) => [
  ...new Set(game.legal.filter((event) => event.type === type).map(({ choice }) => String(choice))),
];

const PREP = { round: { prep: { P1: 'laying', P2: 'laying' } } };
const BUYING = { round: { fieldAndShield: 'takingPlaces' } };
const BATTLE = { round: { battle: 'nextAttacker' } };
const ATTACKING = { round: { battle: 'attacking' } };

/** One side of a table. `guards` lists their HP, and `shields` the spots that have one. */
function side(seat, { hand = 0, bank = 0, bench = 0, boss = 300, guards = [], shields = [], defeats = 0 } = {}) {
  const zones = {
    hand: Array.isArray(hand) ? hand : doodles(seat, hand),
    deck: doodles(seat, 5),
    bank: doodles(seat, bank),
    bench: characters(seat, bench),
    trophies: characters(1 - seat, defeats),
    'boss.character': characters(seat),
    'boss.hp': boss,
  };
  for (const [index, hp] of guards.entries()) {
    zones[`guard${index + 1}.character`] = characters(seat);
    zones[`guard${index + 1}.hp`] = hp;
  }
  for (const spot of shields) zones[`${spot}.shields`] = doodles(seat, 1);
  return Object.fromEntries(Object.entries(zones).map(([zone, value]) => [`P${seat + 1}.${zone}`, value]));
}

function at(state, p1, p2, rulings = {}) {
  return actorFor(doodleDuel, { rulings, from: { state, table: { ...side(P1, p1), ...side(P2, p2) } } });
}

/** P1 is about to attack, with Doodles to spare. */
const facing = (p2, rulings) => at(BATTLE, { bank: 5 }, p2, rulings);

/** Makes the first legal move that `prefer` likes, else the first of all, until `until`. */
function playOn(game, until, prefer = () => true) {
  while (!until(game)) {
    const { legal } = game;
    game.play(legal.findLast(prefer) ?? legal[0]);
  }
  return game;
}

describe('the worked examples', () => {
  test.for([
    [2, 296],
    [5, 290],
    [6, 288],
  ])('1: a roll of %i leaves a lone Boss on %i, and costs 1', ([roll, hp]) => {
    expect(facing({}).play(attack(roll)).table).toMatchObject({ 'P2.boss.hp': hp, 'P1.bank': doodles(P1, 4) });
  });

  test.for([
    [5, 99, 2],
    [6, 100, 1],
    [7, 100, 0],
  ])('2: %i Doodles against an 11 leave %i HP', ([paid, hp, bank]) => {
    const { table } = facing({ guards: [100], bank: 7 }).play(attack(11, 'guard1'), defend(paid));
    expect(table).toMatchObject({ 'P2.guard1.hp': hp, 'P2.bank': doodles(P2, bank) });
  });

  test.for([
    ['double-first', 292],
    ['defend-first', 298],
  ])('3: under %s, 3 Doodles against a 7 leave a lone Boss on %i', ([reading, hp]) => {
    expect(facing({ bank: 3 }, { 'double-order': reading }).play(attack(7), defend(3)).table['P2.boss.hp']).toBe(hp);
  });

  test('4: a guarded Boss takes the roll undoubled', () => {
    expect(facing({ guards: [100] }).play(attack(12)).table['P2.boss.hp']).toBe(288);
  });

  test('5: lay, reveal and activate', () => {
    const laid = [...doodles(P1, 3), ...characters(P1)];
    const game = at(PREP, { hand: [...laid, 'P1 Doodle'] }, { hand: 1 }).play(move('LAY', P1, laid));
    expect(game.table).toMatchObject({ 'P1.laid': laid, 'P1.bank': [] });
    game.play(move('LAY', P2, ['P2 Doodle']));
    expect(game.table).toMatchObject({ 'P1.bank': doodles(P1, 3), 'P1.bench': characters(P1), 'P2.laid': [] });
    expect(game.play(activate).table).toMatchObject({
      'P1.hand': doodles(P1, 1),
      'P1.bank': [],
      'P1.spent': doodles(P1, 3),
      'P1.guard1.character': characters(P1),
      'P1.guard1.hp': 100,
    });
  });

  test('6: a shield costs 2, stops a 12, and gives both Doodles back', () => {
    const game = at(BUYING, { bank: 2 }, { bank: 2, hand: 1, guards: [100] });
    game.play(done[0], move('SHIELD', P2, 'guard1'));
    expect(game.table).toMatchObject({ 'P2.bank': [], 'P2.hand': doodles(P2, 2), 'P2.guard1.shields': doodles(P2, 1) });
    game.play(done[1], attack(12, 'guard1'));
    expect(game.table).toMatchObject({ 'P2.guard1.hp': 100, 'P2.guard1.shields': [], 'P2.hand': doodles(P2, 3) });
    expect(game.play(attack(12, 'guard1')).table['P2.guard1.hp']).toBe(88);
  });

  const felled = () => facing({ guards: [5], bench: 1, bank: 2 }).play(attack(9, 'guard1'), defend(0));

  test('7: a fallen guard is replaced for 2', () => {
    expect(felled().play(replace)).toMatchObject({
      state: ATTACKING,
      table: { 'P1.trophies': characters(P2), 'P2.bank': [], 'P2.bench': [], 'P2.guard1.hp': 100, 'P2.boss.hp': 300 },
    });
  });

  test('8: doubling starts as soon as the last guard falls', () => {
    expect(felled().play(move('DECLINE', P2), attack(6), defend(0)).table['P2.boss.hp']).toBe(288);
  });

  test('9: the third defeat wins at once, and the second does not', () => {
    const withDefeats = (defeats) =>
      at(BATTLE, { bank: 2, defeats }, { guards: [2], bench: 1, bank: 2 }).play(attack(2, 'guard1'), defend(0));
    expect(withDefeats(2)).toMatchObject({
      state: 'characters-defeated',
      table: { 'P1.wins': true, 'P2.wins': false },
    });
    expect(withDefeats(1).can(replace)).toBe(true);
  });

  test('10: one Doodle saves a lone Boss on 24 from a 12', () => {
    const paying = (paid) => facing({ boss: 24, bank: 1 }).play(attack(12), defend(paid));
    expect(paying(0)).toMatchObject({
      state: 'boss-defeated',
      table: { 'P1.wins': true, 'P1.trophies': characters(P2) },
    });
    expect(paying(1)).toMatchObject({ state: ATTACKING, table: { 'P2.boss.hp': 2 } });
  });

  test('11: a fifth guard may be activated, and a sixth may not', () => {
    const beside = (count) => at(BUYING, { guards: Array(count).fill(100), bench: 1, bank: 3 });
    expect([beside(4).can(activate), beside(5).can(activate)]).toEqual([true, false]);
  });
});

describe('the other numbers and rules of the text', () => {
  const setUp = (rulings) =>
    actorFor(doodleDuel, { rulings }).play(
      move('CHOOSE_BOSS', P1, 'P1 Character'),
      move('CHOOSE_BOSS', P2, 'P2 Character'),
    );

  test('each of two players starts with a Boss of 300 HP, and the other 51 cards shuffled', () => {
    const { table } = setUp();
    for (const seat of ['P1', 'P2']) {
      expect(table).toMatchObject({ [`${seat}.boss.hp`]: 300, [`${seat}.deck`]: Array(51).fill(`?${seat}.deck`) });
    }
    expect(Object.keys(table).filter((zone) => zone.endsWith('.wins'))).toHaveLength(2);
  });

  test('either player may lay first, from 1 to 4 cards', () => {
    const { legal } = at(PREP, { hand: 5 }, { hand: 5 });
    expect(legal.map(({ seat, choice }) => `${seat}:${choice.length}`).join(' ')).toBe(
      '0:1 0:2 0:3 0:4 1:1 1:2 1:3 1:4',
    );
  });

  test.for([
    ['activation', 3, (bank) => at(BUYING, { bank, hand: 5, bench: 1 }).can(activate)],
    ['shield', 2, (bank) => at(BUYING, { bank, hand: 5 }).can(move('SHIELD', P1, 'boss'))],
    ['attack', 1, (bank) => at(BATTLE, { bank, hand: 5 }, { bank: 1 }).can(attack(7))],
    [
      'replacement',
      2,
      (bank) =>
        facing({ bank, hand: 5, bench: 1, guards: [1] })
          .play(attack(2, 'guard1'), defend(0))
          .can(replace),
    ],
  ])('one %s needs %i in the bank, however full the hand', ([, price, canWith]) => {
    expect([canWith(price - 1), canWith(price)]).toEqual([false, true]);
  });

  test('an attack is the total of two six-sided dice', () => {
    const from = { state: BATTLE, table: { ...side(P1, { bank: 1 }), ...side(P2) } };
    const referee = new Referee(doodleDuel, resolveSettings(doodleDuel, { from }));
    const rolls = referee.legalEvents(referee.start()).filter(({ event }) => event.type === 'ATTACK');
    expect(rolls.map(({ event }) => event.outcome)).toEqual([2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
    expect(rolls.map(({ weight }) => weight)).toEqual([1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]);
  });

  test('a Character falls at 0 HP and not at 1', () => {
    const trophiesAfter = (roll) => facing({ guards: [8] }).play(attack(roll, 'guard1')).table['P1.trophies'];
    expect([trophiesAfter(7), trophiesAfter(8)]).toEqual([[], characters(P2)]);
  });

  test('wasted defence does not carry over to the next attack', () => {
    const game = facing({ guards: [100], bank: 7 }).play(attack(2, 'guard1'), defend(7), attack(4, 'guard1'));
    expect(game.table['P2.guard1.hp']).toBe(96);
  });

  test('only the Bosses and the guards can fight', () => {
    const game = at(BATTLE, { bank: 1, bench: 2, guards: [100] }, { bench: 2, guards: [100] });
    expect(choicesOf(game, 'ATTACK')).toEqual(['boss,boss', 'boss,guard1', 'guard1,boss', 'guard1,guard1']);
  });

  test('a benched Character takes its shield with it', () => {
    const game = at(BUYING, { bank: 5, bench: 2 }).play(
      move('SHIELD', P1, 'P1 Character'),
      move('ACTIVATE', P1, 'bench1'),
    );
    expect(game.table).toMatchObject({
      'P1.bench': characters(P1),
      'P1.bench1.shields': [],
      'P1.guard1.shields': doodles(P1, 1),
    });
  });

  test('both players attack in each round, and the first strike alternates', () => {
    const game = at(BATTLE, { bank: 1, hand: 5 }, { bank: 1, hand: 5 });
    const attackers = [];
    playOn(
      game,
      () => attackers.length === 6,
      (event) => {
        if (event.type === 'STOP') attackers.push(event.seat);
        return event.type === 'STOP' || event.type === 'DONE';
      },
    );
    expect(attackers).toEqual([P1, P2, P2, P1, P1, P2]);
  });

  test('a player who lays all they can has no card for round 14', () => {
    const game = setUp({ 'empty-prep': 'must-lay' });
    let rounds = 0;
    for (let { legal } = game; legal.length > 0; { legal } = game) {
      const biggest = legal.toSorted((left, right) => right.choice?.length - left.choice?.length)[0];
      const event = legal.find(({ type }) => type === 'DONE' || type === 'STOP') ?? biggest;
      if (event.type === 'LAY' && event.seat === P1) rounds++;
      game.play(event);
    }
    expect([rounds, game.state]).toEqual([13, PREP]);
  });

  describe('each rival reading', () => {
    const buyer = (game) => game.legal[0].seat;
    const guarded = { guards: [100] };
    const secondAttacks = (rulings) =>
      choicesOf(at(BATTLE, { bank: 2, ...guarded }, {}, rulings).play(attack(2)), 'ATTACK');
    const shielded = (rulings) => facing({ bank: 2, shields: ['boss'] }, rulings).play(attack(2));
    const afterDefeat = (rulings) =>
      at(BATTLE, { bank: 3, bench: 1 }, { guards: [1] }, rulings).play(attack(2, 'guard1'));
    const keptBy = (rulings) => {
      const { table } = at(BATTLE, { bank: 1 }, { boss: 1, defeats: 2 }, rulings).play(attack(2));
      return [table['P1.trophies'].length, table['P2.trophies'].length];
    };
    const idle = (rulings) => {
      let rounds = 0;
      const isPassive = ({ type, seat }) => {
        if (type === 'DONE' && seat === P1) rounds++;
        return type === 'DONE' || type === 'STOP';
      };
      playOn(setUp(rulings), ({ state }) => state === 'stalemate' || rounds > 4, isPassive);
      return rounds;
    };

    // What is seen under the default, then under the reading.
    test.for([
      ['hand-source=whole-deck', (r) => setUp(r).table['P1.hand'].length, 0, 51],
      ['hand-source=no-draw', (r) => setUp(r).legal[0].type, 'DRAW', 'DONE'],
      ['spent-doodles=gone', (r) => facing({}, r).play(attack(2)).table['P1.outOfGame'].length, 0, 1],
      ['spent-doodles=to-hand', (r) => facing({}, r).play(attack(2)).table['P1.hand'].length, 0, 1],
      ['empty-prep=must-lay', (r) => at(PREP, {}, {}, r).legal.length, 1, 0],
      [
        'empty-prep=lose',
        (r) => at({ round: 'drawing' }, { hand: 1 }, {}, { ...r, 'hand-source': 'no-draw' }).table['P1.wins'],
        false,
        true,
      ],
      ['attacks-per-turn=once-per-fighter', secondAttacks, ['boss,boss', 'guard1,boss'], ['guard1,boss']],
      ['attacks-per-turn=once', secondAttacks, ['boss,boss', 'guard1,boss'], []],
      ['attack-cost=per-die', (r) => facing({}, r).play(attack(2)).table['P1.bank'].length, 4, 3],
      ['guard-effect=blocks-targeting', (r) => facing(guarded, r).can(attack(2)), true, false],
      [
        'boss-shield=forbidden',
        (r) => choicesOf(at(BUYING, { bank: 2, ...guarded }, {}, r), 'SHIELD'),
        ['boss', 'guard1'],
        ['guard1'],
      ],
      [
        'shield-stacking=stack',
        (r) => choicesOf(at(BUYING, { bank: 2, shields: ['boss'] }, {}, r), 'SHIELD'),
        [],
        ['boss'],
      ],
      ['shield-and-defence=shield-first', (r) => shielded(r).can(defend(0)), true, false],
      [
        'shield-and-defence=defence-saves-shield',
        (r) => [1, 2].map((paid) => shielded(r).play(defend(paid)).table['P2.boss.shields'].length),
        [0, 0],
        [0, 1],
      ],
      [
        'field-cap-boss=included',
        (r) => at(BUYING, { guards: [1, 1, 1, 1], bench: 1, bank: 3 }, {}, r).can(activate),
        true,
        false,
      ],
      [
        'win-timing=end-of-round',
        (r) =>
          at(BATTLE, { bank: 1 }, { boss: 1, bank: 1 }, r)
            .play(attack(2), defend(0))
            .can(attack(2, 'boss', 'boss', P2)),
        false,
        true,
      ],
      ['battle-order=one-each', (r) => buyer(facing({ bank: 1 }, r).play(attack(2), defend(0))), P1, P2],
      ['attack-duty=if-able', (r) => facing({}, r).can(move('STOP', P1)), true, false],
      ['field-order=first-striker-last', (r) => buyer(at(BUYING, {}, {}, r)), P1, P2],
      ['first-striker=random', (r) => setUp(r).can({ type: 'TOSS', outcome: 'P2' }), false, true],
      [
        'overspend=capped',
        (r) =>
          facing({ bank: 9, ...guarded }, r)
            .play(attack(11))
            .legal.at(-1).choice,
        9,
        6,
      ],
      ['replacement=either-player', (r) => afterDefeat(r).can(move('REPLACE', P1, 'P1 Character')), false, true],
      [
        'full-field=pay-and-stay',
        (r) => at(BUYING, { guards: [1, 1, 1, 1, 1], bench: 1, bank: 3 }, {}, r).can(activate),
        false,
        true,
      ],
      [
        'fresh-fighter=next-round',
        (r) =>
          at(BUYING, { bench: 1, bank: 4 }, {}, r)
            .play(activate, ...done)
            .can(attack(2, 'boss', 'guard1')),
        true,
        false,
      ],
      ['overkill=exact-zero', (r) => afterDefeat(r).table['P2.guard1.hp'], 0, -1],
      [
        'character-defence=intercept',
        (r) => choicesOf(facing(guarded, r).play(attack(2)), 'TAKE_HIT'),
        [],
        ['boss', 'guard1'],
      ],
      ['deck-filler=boss-extra', (r) => actorFor(doodleDuel, { rulings: r }).table['P1.deck'].length, 0, 52],
      ['trophies=match-winner', keptBy, [1, 2], [1, 0]],
      ['trophies=returned', keptBy, [1, 2], [0, 0]],
      ['stalemate=draw', idle, 5, 3],
    ])('%s', ([reading, observe, byDefault, byReading]) => {
      expect([observe({}), observe(Object.fromEntries([reading.split('=')]))]).toEqual([byDefault, byReading]);
    });

    test('a guard that steps in takes the roll in place of the Boss', () => {
      const game = facing(guarded, { 'character-defence': 'intercept' }).play(
        attack(7),
        move('TAKE_HIT', P2, 'guard1'),
      );
      expect(game.table).toMatchObject({ 'P2.boss.hp': 300, 'P2.guard1.hp': 93 });
    });

    test('secret orders change nothing in the open until the rival has bought', () => {
      const start = (rulings) => at(BUYING, { bank: 6, bench: 1 }, {}, rulings);
      const open = start({}).play(activate, move('SHIELD', P1, 'guard1'), ...done);
      const secret = start({ 'field-order': 'secret' });
      secret.play(move('ORDER', P1, 'activate P1 Character'), move('ORDER', P1, 'shield guard1'));
      expect(choicesOf(secret, 'ORDER')).toEqual([]);
      expect(secret.play(done[0]).table).toMatchObject({ 'P1.bank': doodles(P1, 6), 'P1.guard1.character': [] });
      expect(secret.play(done[1]).table).toEqual(open.table);
    });

    test.for(['single', 'stack'])(
      'secret orders can buy just what open buying can, with shield-stacking=%s',
      (reading) => {
        const outcomesUnder = (order) => {
          const from = { state: BUYING, table: { ...side(P1, { bank: 5, bench: 2, guards: [9] }), ...side(P2) } };
          const settings = {
            from,
            dials: { 'field-cap': 2 },
            rulings: { 'shield-stacking': reading, 'field-order': order },
          };
          const referee = new Referee(doodleDuel, resolveSettings(doodleDuel, settings));
          const outcomes = (snapshot) =>
            snapshot.matches({ round: 'fieldAndShield' })
              ? referee.legalEvents(snapshot).flatMap(({ event }) => outcomes(referee.play(snapshot, event)))
              : [JSON.stringify(snapshot.context)];
          return new Set(outcomes(referee.start()));
        };
        expect(outcomesUnder('secret')).toEqual(outcomesUnder('first-striker-first'));
      },
    );
  });
});
