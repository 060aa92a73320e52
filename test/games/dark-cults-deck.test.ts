import { describe, expect, test } from 'vitest';
import { checkScope } from '../../engine/check/check.ts';
import { byId, dialsOf, resolveSettings } from '../../engine/model/settings.ts';
import { darkCults } from '../../games/dark-cults.ts';
import { checkClaim, violatedIn } from '../support/games.ts';

const { table } = darkCults.machine;
const { rows, columns, trial } = table.sheet;

function deckFor(request) {
  const settings = resolveSettings(darkCults, request);
  return Object.fromEntries(table.cards(dialsOf(darkCults, settings), settings.cards).map((card) => [card.name, card]));
}

const sizeOf = (deck) => Object.values(deck).reduce((size, { copies }) => size + copies, 0);

/** The stand-in deck as an owner would list real cards: each on a row of its own. */
const singles = rows.flatMap((row) =>
  Array.from({ length: row.count }, (_, copy) => ({ ...row, name: `${row.type} ${copy + 1}`, count: 1 })),
);

describe('the sheet', () => {
  test('has 91 Story cards, each cell in its standard spelling', () => {
    expect(sizeOf(deckFor({}))).toBe(91);
    for (const row of rows)
      for (const [key, field] of Object.entries(columns)) expect(field.parse(String(row[key]))).toBe(row[key]);
  });

  test.for([
    ['End, Escape', 'escape end'],
    [' end+END; death ', 'end death'],
    ['', 'none'],
    ['end, dragon', undefined],
  ])('reads the follow list %j as %j', ([typed, standard]) => {
    expect(columns.follows.parse(typed)).toBe(standard);
  });

  test('may list single cards under any names, and a scope is then no larger', async () => {
    const [own, listed] = await Promise.all(
      [rows, singles].map((sheet) => checkScope(darkCults, { scope: 'tiny', sheet })),
    );
    expect(listed).toMatchObject({ complete: true, states: own.states });
    expect(sizeOf(deckFor({ sheet: singles }))).toBe(91);
  });

  test('may lack a type', async () => {
    const run = await checkScope(darkCults, { scope: 'tiny', sheet: rows.filter(({ type }) => type !== 'escape') });
    expect(run.complete).toBe(true);
    expect(violatedIn(run)).toEqual([]);
  });

  test('is what the claims about points are checked against', async () => {
    const sheet = singles.map((row) => (row.name === 'evil 7' ? { ...row, life: 2 } : row));
    const result = await checkClaim(darkCults, 'death-cards-pay-death', { scope: 'printed', sheet });
    expect(result).toMatchObject({ verdict: 'violated', detail: expect.stringContaining('evil 7') });
  });
});

describe('a trial', () => {
  async function checkTrial(row, sheet) {
    const { dials, rows } = trial(row, sheet);
    const isPlayed = {
      kind: 'sometimes',
      sentence: '',
      test: ({ table }) => table.line.some(({ name }) => name === row.name),
    };
    const claims = { ...darkCults.invariants.claims, isPlayed };
    const game = { ...darkCults, invariants: { ...darkCults.invariants, claims } };
    const run = await checkScope(game, {
      scope: 'tiny',
      sheet: rows,
      dials: { ...byId(dials), 'only-cards': 'sheet' },
    });
    expect(run.complete).toBe(true);
    expect(run.states).toBeLessThan(100_000);
    expect(violatedIn(run)).toEqual([]);
    return run.claims.find(({ id }) => id === 'isPlayed').verdict;
  }

  test.for(rows)('plays a $type', async (row) => {
    expect(await checkTrial(row, rows)).toBe('witnessed');
  });

  test('finds the one card that leads to another', async () => {
    const follows = (row) => (row.name === 'locality 5' ? 'neutral' : row.follows.replace('neutral ', ''));
    const sheet = singles.map((row) => ({ ...row, follows: follows(row) }));
    expect(
      await checkTrial(
        sheet.find(({ name }) => name === 'neutral 9'),
        sheet,
      ),
    ).toBe('witnessed');
  });

  test('still deals a card that nothing admits', async () => {
    const sheet = rows.filter(({ type }) => type !== 'threat');
    expect(
      await checkTrial(
        sheet.find(({ type }) => type === 'evil'),
        sheet,
      ),
    ).toBe('unreached');
  });
});

describe('the dials', () => {
  test('change a whole type', () => {
    const dials = {
      points: 'Escape: 3/0',
      'card-counts': 'threat:7,save:0',
      'follow-table': 'evil:end+save',
      'urgent-types': 'danger',
    };
    const deck = deckFor({ dials });
    expect(deck).toMatchObject({
      escape: { life: 3, death: 0 },
      threat: { copies: 7 },
      evil: { follows: ['save', 'end'] },
      danger: { isUrgent: true },
      atmosphere: { isUrgent: false },
    });
    expect(sizeOf(deck)).toBe(91 - 10 - 5);
  });

  test("apply on top of a scope's cards", () => {
    expect(sizeOf(deckFor({ scope: 'tiny', dials: { 'card-counts': 'evil:1' } }))).toBe(7);
  });

  test.for([
    [{ dials: { players: 3 } }, /must be 2 or 4/],
    [{ dials: { points: 'escape:3' } }, /such as escape:3\/0/],
    [{ dials: { 'card-counts': 'end:1,end:2' } }, /card-counts cannot be/],
    [{ dials: { 'card-counts': 'dragon:1' } }, /types from start, atmosphere/],
    [{ dials: { 'opening-hand': 6 } }, /at most hand-limit \(5\)/],
    [{ dials: { 'only-cards': 'start:3' } }, /take 4 cards, and the deck has 3/],
    [{ sheet: rows.slice(1) }, /no card of the type start/],
    [{ sheet: rows.map((row) => ({ ...row, count: 99 })) }, /has 990 cards, and can have at most 500/],
  ])('refuse bad request %#', ([request, message]) => {
    expect(() => resolveSettings(darkCults, request)).toThrow(message);
  });
});
