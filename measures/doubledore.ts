import { type ChoiceScene, measuresOf, type Study, type WhatIf } from '../engine/spec/index.ts';
import { marginOf, socksOf } from '../machines/doubledore/spells.ts';
import type { Doubledore, Player, View } from '../machines/doubledore/types.ts';

const { perGame, perMove, whatIf } = measuresOf<Doubledore>();

function strengthOf(view: View, { book }: Player): number {
  return book.size / 4 + socksOf(view).filter((sock) => book.has(sock)).length / 8;
}

/** Matches the monster if it can and keeps its socks. Past that it casts high if `lean` is 1, and low if it is -1. */
function sensibly(play: ChoiceScene<Doubledore>, lean: number): number {
  if (play.type !== 'CAST') return play.choice?.isSock ? -1 : 0;
  const margin = marginOf(play, play.choice);
  if (margin === 0) return 2;
  return play.choice.isSock ? -2 : lean * Math.sign(margin);
}

/** Replays a deal at random, from its first flip. */
const REPLAYS: Pick<WhatIf<Doubledore>, 'when' | 'trials' | 'policy'> = {
  when: ({ type, seats, table, dials }) =>
    type === 'FLIP' && table.centre.unturned === 4 * dials.ranks - seats.length * dials.startingSpells,
  trials: 300,
  policy: 'random',
};

export const study: Study<Doubledore> = {
  worth: (view) => strengthOf(view, view.me) - strengthOf(view, view.rival),
  horizon: 60,
  playsOn: 'cast-low',
  styles: {
    'cast-low': {
      about: 'Matches if it can, keeps its socks, and else casts low',
      likes: (play) => sensibly(play, -1),
    },
    'cast-high': {
      about: 'Matches if it can, keeps its socks, and else casts high',
      likes: (play) => sensibly(play, 1),
    },
  },
  measures: {
    casts: perGame('CAST', 'Casts in a game', () => 1),
    perfect: perMove('CAST', 'Casts that match the monster', ({ before, choice }) => marginOf(before, choice) === 0),
    forced: perMove('CAST', 'Casts from a book of one spell', ({ before }) => before.me.book.size === 1),
    settledDeals: whatIf('Deals with the same winner in 300 replays', {
      ...REPLAYS,
      score: ({ me }) => Number(me.wins.value),
      sample: ([{ scores }]) => new Set(scores).size === 1,
    }),
    sockDeals: whatIf('Deals that end on socks in one of 300 replays', {
      ...REPLAYS,
      score: ({ at }) => Number(at('socks')),
      sample: ([{ scores }]) => scores.includes(1),
    }),
  },
};
