import { claimsOf, defineConfig, dial, oneOf, ruling, wholeNumber } from '../../engine/spec/index.ts';
import { OPEN, toy } from '../support/toys.ts';

/** Text that means something to HTML, XML, Markdown, Mermaid, Graphviz or a shell. */
export const SIGNS = `<img/src=x>&amp;"'|\`*b*[l](u)\\N{};%%-->$$`;
const named = (word) => `${word}${SIGNS}`;
const [hand, board, PLAY, isDone, deal, play] = ['hand', 'board', 'PLAY', 'done', 'deal', 'play'].map(named);
// XState reads a backslash in a state's key as an escape.
const [playing, over] = ['on', 'over'].map((word) => named(word).replace('\\', ''));
const limit = `../${named('lim')}`;
const sentence = (word) =>
  `${named(word)}\n\n# direction LR\u0000\n\`\`\`\n</svg><script>alert(1)</script> https://x.example`;

/** One seat lays two cards on a one-square grid. Every name and sentence in it is hostile. */
export const hostile = {
  ...toy({
    seats: [named('P')],
    table: {
      dials: { [named('dial')]: dial(1, wholeNumber(1, 2, sentence('about'))) },
      sheet: {
        note: sentence('note'),
        columns: { copies: wholeNumber(1, 9, sentence('column')) },
        rows: [{ name: named('card'), copies: 2 }],
      },
      cards: (_dials, rows) => rows,
    },
    eachSeat: (zone) => ({ [hand]: zone.bag(OPEN) }),
    shared: (zone) => ({ [board]: zone.pile({ ...OPEN, marked: true }) }),
    moves: { [PLAY]: { choose: ({ me }) => oneOf(me[hand]), tell: ({ choice }) => `1. ${choice.name}` } },
    guards: { [isDone]: ({ table, rules }) => table[board].holdsAtLeast(rules[limit]()) },
    actions: {
      [deal]: ({ me, cards }) => [1, 2].map(() => me[hand].put(cards[0])),
      [play]: ({ me, table, choice }) => me[hand].send(choice, table[board]),
    },
    chart: {
      initial: playing,
      states: {
        [playing]: { entry: deal, on: { [PLAY]: { actions: play } }, always: { guard: isDone, target: over } },
        [over]: { type: 'final' },
      },
    },
    rulings: {
      [limit]: ruling({
        question: sentence('question'),
        clauses: [named('C')],
        core: true,
        default: 'one',
        why: sentence('why'),
        readings: { one: () => 1, [named('two')]: () => 2 },
        meanings: { one: sentence('one'), [named('two')]: sentence('two') },
      }),
    },
    houses: { [named('house')]: { about: sentence('house'), rulings: { [limit]: named('two') } } },
    claims: { [named('claim')]: claimsOf().always(sentence('says'), ({ table }) => !table[board].holdsAtLeast(2)) },
  }),
  id: `../${named('id')}`,
  title: sentence('title'),
  credit: sentence('credit'),
  clauses: { [named('C')]: sentence('clause') },
  layout: { places: ({ table }) => [{ name: named('a1'), zones: [table[board]], cell: { row: 0, column: 0 } }] },
};

export default defineConfig({ games: [hostile] });
