import { expect, test } from 'vitest';
import { checkScope } from '../../engine/check/check.ts';
import { resolveSettings } from '../../engine/model/settings.ts';
import { proveClaims } from '../../engine/prove/prove.ts';
import { withProofs } from '../../engine/prove/raise.ts';
import { proveSettings } from '../../engine/prove/run.ts';
import { darkCults } from '../../games/dark-cults.ts';
import { doodleDuel } from '../../games/doodle-duel.ts';
import { doubledore } from '../../games/doubledore.ts';
import { dungeonDaycare } from '../../games/dungeon-daycare.ts';
import { checkClaim, verdictsOf, withBug } from '../support/games.ts';

test.for(
  [
    [doubledore, ['cards-conserved', 'never-own-discard', 'books-hold-spells', 'socks-survive', 'book-within-limit']],
    [doodleDuel, ['cards-conserved', 'hp-in-range', 'shield-takes-one-hit', 'bench-is-safe']],
    [darkCults, ['cards-conserved', 'hand-within-limit', 'pace-scores-nothing', 'clock-ticks']],
    [dungeonDaycare, ['kids-conserved', 'flees-once']],
  ].map(([game, claims]) => [game.id, game, claims]),
)('a check of %s proves its headline claims', async ([, game, claims]) => {
  const run = await withProofs(game, await checkScope(game, { scope: 'printed' }, { claims, games: 1 }));
  expect(verdictsOf(run)).toEqual(Object.fromEntries(claims.map((id) => [id, 'proved'])));
});

const { discardSpell, removeSpell } = doubledore.machine.actions;

test.for([
  [
    'a king',
    'cards-conserved',
    { removeSpell: (play) => (play.choice.rank === 13 ? play.me.book.take(play.choice) : removeSpell(play)) },
  ],
  [
    'a five-card book',
    'never-own-discard',
    {
      discardSpell: (play) =>
        play.me.book.holdsAtLeast(5) ? play.me.book.send(play.choice, play.me.discard) : discardSpell(play),
    },
  ],
])('a bug that needs %s passes on tiny, and prove shows a game with it', async ([, claim, actions]) => {
  const game = withBug(doubledore, { actions });
  expect((await checkClaim(game, claim)).verdict).toBe('holds');
  const { claims } = await proveSettings(game, resolveSettings(game), { claims: [claim] });
  expect(claims).toMatchObject([{ id: claim, verdict: 'violated', trace: { scope: 'printed' } }]);
});

test('a bug too rare for sampling is unproved, with its table and move', async () => {
  const isRare = ({ table, choice }) => choice.rank === 13 && table.removed.size === 21 && table.centre.size === 26;
  const game = withBug(doubledore, {
    actions: { removeSpell: (play) => (isRare(play) ? play.me.book.take(play.choice) : removeSpell(play)) },
  });
  const { claims } = await proveSettings(game, resolveSettings(game), { claims: ['cards-conserved'], games: 20 });
  expect(claims).toMatchObject([{ verdict: 'unproved', gap: { move: { type: 'CAST', choice: 'spell K' } } }]);
  expect(claims[0].gap.table).toEqual(expect.arrayContaining(['removed holds 21', 'centre holds 26']));
});

test.for([
  ['scare-timing', 'live'],
  ['chain', 'retrigger'],
])('flees-once has no proof under %s=%s', async ([id, reading]) => {
  const settings = resolveSettings(dungeonDaycare, { scope: 'scare', rulings: { [id]: reading } });
  const proofs = await proveClaims(dungeonDaycare, settings, ['flees-once'], { maxCases: 200_000 });
  expect(proofs.get('flees-once').verdict).toBe('unproved');
});
