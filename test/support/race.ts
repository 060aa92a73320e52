import {
  claimsOf,
  defineGame,
  defineTable,
  dial,
  oneOf,
  ruling,
  statechart,
  weighted,
  wholeNumber,
} from '../../engine/spec/index.ts';

const rulingOf = (readings) =>
  ruling({
    question: 'Which?',
    clauses: [],
    core: true,
    default: Object.keys(readings)[0],
    why: 'It is the first.',
    readings,
    meanings: Object.fromEntries(Object.keys(readings).map((name) => [name, `It is ${name}.`])),
  });

/**
 * Two players in turn add 1 or 2 to a total, and whoever brings it to the goal wins. Each step tosses a coin that
 * decides nothing. `names` renames the spec's insides, and `extra` adds zones.
 */
export function race({ names = {}, extra = () => ({}), steps = [1, 2] } = {}) {
  const { playing = 'playing', won = 'won', STEP = 'STEP', total = 'total' } = names;
  const { always, sometimes } = claimsOf();
  const table = defineTable({
    dials: { goal: dial(40, wholeNumber(1, 99, 'The total to reach')), players: dial(2, wholeNumber(2, 3, 'Seats')) },
    seats: ({ players }) => ['Ann', 'Bob', 'Cy'].slice(0, players),
    cards: () => [],
    eachSeat: () => ({}),
    shared: (zone, { seats, dials, ruled }) => ({
      ...extra(zone),
      [total]: zone.counter({ max: dials.goal + 1, seenBy: () => ruled('sight') }),
      turn: zone.marker(seats, { seenBy: 'all' }),
      lamp: zone.marker([false, true], { seenBy: 'all' }),
      note: zone.marker([false, true], { seenBy: 'all', bookkeeping: true }),
      secret: zone.marker([false, true]),
    }),
    turn: ({ turn }) => turn.value,
    scopes: {
      tiny: { about: 'To five', method: 'search', dials: { goal: 5 } },
      printed: { about: 'To forty', method: 'sample' },
    },
  });
  const totalOf = (scene) => scene.table[total].value;
  const chart = statechart().createMachine({
    id: 'race',
    initial: playing,
    states: {
      [playing]: {
        on: {
          [STEP]: [{ guard: 'arrives', actions: ['advance', 'win'], target: won }, { actions: ['advance', 'pass'] }],
        },
      },
      [won]: { type: 'final' },
    },
  });
  return defineGame({
    id: 'race',
    title: 'Race',
    credit: 'Traditional',
    machine: {
      table,
      chart,
      moves: {
        [STEP]: {
          choose: ({ rules }) => oneOf(steps.filter((step) => rules.mayStep(step))),
          chance: ({ rules }) => weighted(['heads', 'tails'], (face) => rules.coin(face)),
          tell: ({ me, choice, outcome }) => `${me.name} adds ${choice} and tosses ${outcome}`,
        },
      },
      guards: { arrives: (scene) => totalOf(scene) + scene.choice >= scene.dials.goal },
      actions: {
        advance({ table, choice, rules }) {
          table[total].add(choice * rules.stride());
          const mark = rules.mark();
          if (mark) table[mark].set(true);
        },
        pass: ({ table, rival }) => table.turn.set(rival),
        win: ({ rules }) => rules.victor()?.wins.set(true),
      },
    },
    rulings: {
      mayStep: rulingOf({
        any: () => true,
        alike: (_, step) => step > 0,
        'single-from-three': (scene, step) => step === 1 || totalOf(scene) < 3,
        'single-at-start': (scene, step) => step === 1 || totalOf(scene) > 0,
        'single-from-twenty': (scene, step) => step === 1 || totalOf(scene) < 20,
        'none-at-four': (scene) => totalOf(scene) !== 4,
      }),
      coin: rulingOf({
        fair: () => 1,
        scaled: () => 3,
        'bent-at-four': (scene, face) => (totalOf(scene) === 4 && face === 'heads' ? 2 : 1),
      }),
      mark: rulingOf({ nothing: () => undefined, lamp: () => 'lamp', note: () => 'note', secret: () => 'secret' }),
      victor: rulingOf({ mover: ({ me }) => me, rival: ({ rival }) => rival, nobody: () => undefined }),
      stride: rulingOf({
        plain: () => 1,
        'ones-stall': ({ choice }) => choice - 1,
        'stalls-at-two': (scene) => Number(totalOf(scene) !== 2),
        'huge-from-two': (scene) => (totalOf(scene) < 2 ? 1 : 9),
      }),
      sight: rulingOf({ open: () => 'all', covered: () => 'nobody' }),
    },
    invariants: {
      finishing: 'certain',
      claims: {
        'one-winner': always(
          'A finished game has a winner.',
          ({ seats, isOver }) => !isOver || seats.some(({ wins }) => wins.value),
        ),
        'dark-win': always(
          'Nobody wins by lamplight while the total is covered.',
          ({ table, isOver, rules }) => !(isOver && table.lamp.value && rules.sight() === 'nobody'),
        ),
        'can-overshoot': sometimes('The total passes the goal.', (scene) => totalOf(scene) > scene.dials.goal),
      },
    },
  });
}
