import type { Clause } from '../../engine/spec/index.ts';

export const clauses: Record<string, Clause> = {
  'DK-1': 'Two players, one as Life and one as Death, struggle over what becomes of a made-up protagonist.',
  'DK-2': 'Locality, Neutral Character and Escape cards are worth more to Life.',
  'DK-3': 'Evil Character, Danger and End cards are worth more to Death.',
  'DK-4': 'Start, Save, Atmosphere and Threat cards are worth the same to both.',
  'DK-5': 'To begin, each player takes one Story card.',
  'DK-6': {
    text: 'The players then make up the protagonist, and a past, between them.',
    notPlay: 'It is storytelling, and moves no card or point.',
  },
  'DK-7': 'Life has the first turn, and turns alternate.',
  'DK-8': 'On your turn, draw a Story card. Then play one and score it, or pass.',
  'DK-9': {
    text: 'When you play a card, tell a piece of the story that fits it.',
    notPlay: 'It is storytelling, and moves no card or point.',
  },
  'DK-10': 'A Story card shows the types that may come after it.',
  'DK-11': 'For instance, after the card about a former friend only Escape or "Death" may come.',
  'DK-12': 'If you have drawn and can play nothing, you must pass, and your hand is one card larger.',
  'DK-13': 'You may also pass by choice, so as not to help your rival.',
  'DK-14': 'A hand has room for five cards.',
  'DK-15': 'If passing brings you to six, lose 3 points and then discard as many as you like.',
  'DK-16': 'A segment of the story closes when the protagonist escapes, dies or is saved.',
  'DK-17': 'When a segment closes, the players may discard as many cards as they like.',
  'DK-18': 'Some cards are urgent: the next player must play from hand before drawing.',
  'DK-19': 'If that player has no legal card, or no card at all, they take a Pace card and play it.',
  'DK-20': 'Nobody scores for a Pace card.',
  'DK-21': 'If the protagonist dies while the deck has cards, make up another and play on.',
  'DK-22': 'The game is over when the Story deck runs out.',
  'DK-23': 'Whoever then has more points wins.',
  'DK-24': 'A supplement of 1985 added a game for two teams of two, a solo game, more cards and a character sheet.',
  'DK-25': {
    text: 'Reviewers found that the points matter less than the story, and that the game stops abruptly.',
    notPlay: "It is the reviewers' verdict on the game.",
  },
};
