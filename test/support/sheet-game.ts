import { claimsOf, dial, oneOf, oneWordOf, wholeNumber } from '../../engine/spec/index.ts';
import { OPEN, toy } from './toys.ts';

const anyText = { about: 'What is written on it', accepts: 'any text', parse: (text) => text };

export const sheet = {
  note: 'Made-up cards.',
  columns: {
    copies: wholeNumber(0, 9, 'How many there are'),
    hitPoints: wholeNumber(-9, 9, 'What it scores'),
    mood: oneWordOf(['keen', 'shy'], 'A shy card is never played'),
    flavour: anyText,
  },
  rows: [
    { name: 'Imp', copies: 2, hitPoints: 1, mood: 'keen', flavour: 'Small; loud, "rude"' },
    { name: 'Ogre', copies: 1, hitPoints: -2, mood: 'keen', flavour: '' },
  ],
  refuse: ({ hitPoints, mood }) =>
    mood === 'shy' && hitPoints < 0 ? { column: 'hitPoints', reason: 'A shy card cannot cost points.' } : undefined,
  trial: (row) => ({ dials: { turns: 1 }, rows: [{ ...row, copies: 1 }] }),
};

/** One seat plays cards from a hand that holds the whole sheet. A card of 9 points breaks its claim. */
export function sheetGame(changes = {}) {
  const canPlay = ({ table, dials }) =>
    table.hand.some(({ mood }) => mood === 'keen') && !table.played.holdsAtLeast(dials.turns);
  return toy({
    table: {
      dials: { turns: dial(3, wholeNumber(1, 9, 'How many cards are played')) },
      sheet: { ...sheet, ...changes },
      cards: (_dials, rows) => rows,
      refuse: (_dials, rows) => (rows.length > 5 ? 'there are too many kinds.' : undefined),
      scopes: {
        tiny: { about: 'An imp', method: 'search', cards: { Imp: { copies: 1 } } },
        small: { about: 'Imps', method: 'search', cards: { Imp: {} } },
        printed: { about: 'All', method: 'sample' },
      },
    },
    shared: (zone) => ({ hand: zone.bag(OPEN), played: zone.bag(OPEN) }),
    moves: { PLAY: { choose: ({ table }) => oneOf(table.hand), tell: ({ choice }) => `P1 plays ${choice.name}` } },
    guards: { isKeen: ({ choice }) => choice.mood === 'keen', isDone: (scene) => !canPlay(scene) },
    actions: {
      deal({ table, cards }) {
        for (const card of cards) for (let copy = 0; copy < card.copies; copy++) table.hand.put(card);
      },
      play: ({ table, choice }) => table.hand.send(choice, table.played),
    },
    chart: {
      initial: 'playing',
      states: {
        playing: {
          entry: 'deal',
          on: { PLAY: { guard: 'isKeen', actions: 'play' } },
          always: { guard: 'isDone', target: 'over' },
        },
        over: { type: 'final' },
      },
    },
    claims: {
      modest: claimsOf().every(
        'No 9 is played.',
        ({ table }) => [table.played],
        ({ hitPoints }) => hitPoints < 9,
      ),
    },
    finishing: 'certain',
  });
}
