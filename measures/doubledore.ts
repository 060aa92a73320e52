import { measuresOf, type Study } from '../engine/spec/index.ts';
import { marginOf, socksOf } from '../machines/doubledore/spells.ts';
import type { Doubledore, Play, Player, View } from '../machines/doubledore/types.ts';

const { perGame, perMove } = measuresOf<Doubledore>();

function strengthOf(view: View, { book }: Player): number {
  return book.size / 4 + socksOf(view).filter((sock) => book.has(sock)).length / 8;
}

/** Matches the monster if it can and keeps its socks. Past that it casts high if `lean` is 1, and low if it is -1. */
function sensibly(play: Play & { type: string }, lean: number): number {
  if (play.type !== 'CAST') return play.choice?.isSock ? -1 : 0;
  const margin = marginOf(play, play.choice);
  if (margin === 0) return 2;
  return play.choice.isSock ? -2 : lean * Math.sign(margin);
}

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
  },
};
