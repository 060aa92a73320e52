import { expect, test } from 'vitest';
import { darkCults } from '../../games/dark-cults.ts';
import { describeGame } from '../support/battery.ts';
import { checkClaim } from '../support/games.ts';

const under = (id, reading) => ({ rulings: { [id]: reading } });
const paying = (points) => ({ dials: { points } });
const losesDiscard = { actions: { discardCard: ({ me, choice }) => me.hand.take(choice) } };
const paceScores = {
  actions: {
    layPaceCard({ table }) {
      table.paceOnTop.set(true);
      table.score.death.add(1);
    },
  },
};

describeGame(darkCults, {
  tiny: { states: 1216, transitions: 1585 },
  breakers: [
    ['cards-conserved', {}, losesDiscard],
    ['higher-total-wins', {}, { guards: { totalsAreEqual: () => true } }],
    ['hand-within-limit', under('penalty-discard', 'zero-allowed')],
    ['hand-within-limit', under('urgent-draw', 'always')],
    ['hand-within-limit', { dials: { 'draws-per-turn': 2 } }],
    ['late-draw-has-room', under('urgent-draw', 'always')],
    ['line-in-sequence', under('pace-follow', 'anything')],
    ['segment-opens-with-start', under('opening', 'any-card')],
    ['segment-opens-with-start', under('next-segment', 'any-card')],
    ['score-ledger', under('score-floor', 'floor-zero')],
    ['score-ledger', under('life-plays-end', 'death-gets-half')],
    ['no-stuck-state', under('pace-supply', 'blocked')],
    ['no-double-pace', under('pace-clears', 'persists')],
    ['pace-scores-nothing', {}, paceScores],
    ['clock-ticks', under('pace-clears', 'persists')],
    ['clock-ticks', under('discard-fate', 'reshuffled')],
    ['clock-ticks', under('urgent-draw', 'never')],
    ['clock-ticks', under('game-end', 'play-out')],
    ['can-always-finish', under('pace-clears', 'persists')],
    ['can-always-finish', under('pace-supply', 'blocked')],
    // More Ends than the hands and the line can hold, as in the whole deck.
    [
      'can-always-finish',
      { ...under('discard-fate', 'reshuffled'), dials: { 'card-counts': 'end:4', 'score-cap': 0 } },
    ],
    ['every-game-ends', under('pace-clears', 'persists')],
    ['every-game-ends', under('discard-fate', 'reshuffled')],
    ['life-cards-pay-life', paying('escape:3/3')],
    ['death-cards-pay-death', paying('end:10/10')],
    ['other-cards-pay-alike', paying('atmosphere:0/1')],
    ['card-to-follow', under('opening', 'start-from-hand')],
    ['tale-never-starves', under('next-segment', 'from-hand-only')],
    ['last-draw-counts', under('game-end', 'on-last-draw')],
  ],
});

test.for([
  ['pace-supply=ninth-closes', under('pace-supply', 'ninth-closes')],
  ['an urgent Start', { dials: { 'urgent-types': 'start+atmosphere' } }],
  ['urgent cards that close a segment', { dials: { 'urgent-types': 'danger+escape+end' } }],
])('the clock still ticks with %s', async ([, request]) => {
  expect((await checkClaim(darkCults, 'clock-ticks', request)).verdict).toBe('holds');
});
