import { describe, expect, test } from 'vitest';
import { checkSettings } from '../../engine/check/check.ts';
import { resolveSettings } from '../../engine/model/settings.ts';
import { doodleDuel } from '../../games/doodle-duel.ts';
import { describeGame } from '../support/battery.ts';
import { checkClaim, violatedIn, withBug } from '../support/games.ts';

const under = (id, reading, rest = {}) => ({ rulings: { [id]: reading }, ...rest });
const victim = ({ me }) => me.attacked.value;
const bugs = {
  losesPayment: { actions: { payToAttack: ({ me }) => me.bank.take(me.doodles[0]) } },
  banksEverything: { actions: { bankAndBench: ({ seats }) => seats.map(({ laid, bank }) => laid.sendAll(bank)) } },
  ignoresCap: {
    guards: { hasRoom: () => true },
    actions: { fieldCharacter: ({ me }) => me.bench.sendAll(me.guards[0].character) },
  },
  heals: { actions: { breakShield: (play) => victim(play).hp.set(victim(play).fullHp) } },
  hitsTooHard: { actions: { takeDoubleDamage: (play) => victim(play).hp.set(0) } },
  ignoresShield: { guards: { isShielded: () => false } },
  attacksFromBench: { guards: { fighterIsReady: () => true } },
  killsBench: { actions: { loseGuard: ({ me, rival }) => me.bench.sendAll(rival.trophies) } },
  neverSwaps: { actions: { swapFirstStriker: () => {} } },
};

describeGame(doodleDuel, {
  tiny: { states: 3272, transitions: 5370 },
  breakers: [
    ['cards-conserved', {}, bugs.losesPayment],
    ['banks-hold-doodles', {}, bugs.banksEverything],
    ['hp-in-range', under('overkill', 'exact-zero')],
    ['hp-in-range', under('win-timing', 'end-of-round')],
    ['field-within-cap', {}, bugs.ignoresCap],
    ['one-shield-each', under('shield-stacking', 'stack', { dials: { 'shield-cost': 1 } })],
    ['one-shield-each', under('shield-stacking', 'stack', { scope: 'small' })],
    ['one-free-doodle', under('spent-doodles', 'gone')],
    ['one-free-doodle', { dials: { 'shield-cost': 1 } }],
    ['one-winner', under('win-timing', 'end-of-round')],
    ['beaten-boss-has-no-hp', {}, { guards: { bossIsAtZero: () => true } }],
    ['one-winner', under('stalemate', 'draw')],
    ['one-winner', under('empty-prep', 'lose')],
    ['no-stuck-state', under('empty-prep', 'must-lay')],
    ['hp-never-rises', {}, bugs.heals],
    ['hp-never-rises', { dials: { 'boss-hp': 5 } }, bugs.hitsTooHard],
    ['shield-takes-one-hit', under('shield-and-defence', 'defence-saves-shield')],
    ['shield-takes-one-hit', {}, bugs.ignoresShield],
    ['bench-is-safe', {}, bugs.attacksFromBench],
    ['bench-is-safe', {}, bugs.killsBench],
    ['initiative-swaps', {}, bugs.neverSwaps],
    ['can-always-finish', under('spent-doodles', 'gone')],
    ['can-always-finish', under('attack-cost', 'per-die', { dials: { dice: 2 } })],
    ['can-always-finish', under('empty-prep', 'must-lay')],
    ['can-always-finish', under('hand-source', 'no-draw')],
    ['can-always-finish', under('overkill', 'exact-zero')],
    ['can-always-finish', { dials: { 'shield-cost': 1 } }],
  ],
});

test("conservation is by owner: a Doodle of P1's cannot pass for one of P2's", async () => {
  const payToAttack = ({ me, rival }) => me.bank.take(me.doodles[0]) ?? me.spent.put(rival.doodles[0]);
  expect(await checkClaim(withBug(doodleDuel, { actions: { payToAttack } }), 'cards-conserved')).toMatchObject({
    verdict: 'violated',
    detail: expect.stringMatching(/The table has \d of P1 Doodle/),
  });
});

test("a move that depends on the rival's hand gives a secret away", async () => {
  const targetIsOpen = ({ rival, choice }) => choice[1].isBoss && !rival.hand.has(rival.doodles[0]);
  const result = await checkClaim(withBug(doodleDuel, { guards: { targetIsOpen } }), 'secrets-kept');
  expect(result.verdict).toBe('violated');
});

describe('the decks', () => {
  const sheetOf = ([doodles, characters], rival = [40, 12]) => [
    { name: 'Doodle', kind: 'doodle', p1: doodles, p2: rival[0] },
    { name: 'Character', kind: 'character', p1: characters, p2: rival[1] },
  ];

  test.for([
    [24, 28],
    [46, 6],
  ])('%i Doodles and %i Characters are legal, whatever the rival brings', (deck) => {
    const sheet = sheetOf(deck);
    expect(resolveSettings(doodleDuel, { sheet }).cards).toEqual(sheet);
  });

  test.for([
    [[23, 29], 'at least 24 Doodles (min-doodles), and has 23'],
    [[47, 5], 'at least 6 Characters (min-characters), and has 5'],
    [[40, 11], 'exactly 52 cards (deck-size), and has 51'],
    [[40, 13], 'exactly 52 cards (deck-size), and has 53'],
  ])('%j is refused for either seat', ([deck, reason]) => {
    expect(() => resolveSettings(doodleDuel, { sheet: sheetOf(deck) })).toThrow(`P1's deck must have ${reason}`);
    expect(() => resolveSettings(doodleDuel, { sheet: sheetOf([40, 12], deck) })).toThrow(
      `P2's deck must have ${reason}`,
    );
  });

  test('a Prep that no number of cards satisfies is refused', () => {
    expect(() => resolveSettings(doodleDuel, { dials: { 'prep-min': 5 } })).toThrow('at most prep-max (4)');
  });

  const named = [
    { name: 'Star', kind: 'doodle', p1: 20, p2: 0 },
    { name: 'Swirl', kind: 'doodle', p1: 20, p2: 46 },
    { name: 'Blob', kind: 'character', p1: 11, p2: 6 },
    { name: 'Spike', kind: 'character', p1: 1, p2: 0 },
  ];

  test('a sheet with several cards of each kind plays', async () => {
    const settings = resolveSettings(doodleDuel, { sheet: named, dials: { 'boss-hp': 40, 'character-hp': 10 } });
    const run = await checkSettings(doodleDuel, settings, { games: 5 });
    expect([run.complete, violatedIn(run)]).toEqual([true, []]);
  });

  test.for(named)('the trial of $name deals it in the tiny game', (row) => {
    const { rows, dials } = doodleDuel.machine.table.sheet.trial(row, named);
    const { cards, scopes } = doodleDuel.machine.table;
    expect(dials).toEqual(scopes.tiny.dials);
    expect(rows.map(({ kind }) => kind).sort()).toEqual(['character', 'doodle']);
    expect(cards(dials, rows).map(({ name }) => name)).toEqual(
      expect.arrayContaining([`P1 ${row.name}`, `P2 ${row.name}`]),
    );
  });
});
