// Every feature of XState is either followed exactly or refused by name. None may go wrong in silence.
import { describe, expect, test } from 'vitest';
import { and, assign, enqueueActions, fromPromise, not, or, raise, sendTo, spawnChild, stateIn } from 'xstate';
import { checkScope } from '../engine/check/check.ts';
import { claimsOf, numberFrom } from '../engine/spec/index.ts';
import { ENGINES, OPEN, resultOf, toy } from './support/toys.ts';

const { always, everyMove, sometimes } = claimsOf();
const OVER = { type: 'final' };

function charted(chart, rest = {}) {
  return toy({
    shared: (zone) => ({ n: zone.counter({ max: 99, ...OPEN }) }),
    moves: { GO: { choose: () => numberFrom(1, 2) } },
    guards: { yes: () => true, no: () => false, choseTwo: ({ choice }) => choice === 2 },
    actions: {
      add: ({ table }) => table.n.add(1),
      triple: ({ table }) => table.n.set(table.n.value * 3),
      addChoice: ({ table, choice }) => table.n.add(choice),
    },
    chart: { initial: 'start', ...chart },
    ...rest,
  });
}

const inStart = (state) => ({ states: { start: { on: { GO: 'over' }, ...state }, over: OVER } });
const onGo = (transition) => inStart({ on: { GO: { target: 'over', ...transition } } });

test.for([
  ['an inline guard', onGo({ guard: () => true })],
  ['an inline guard', onGo({ guard: and(['yes', not(() => false)]) })],
  ['an inline assign', onGo({ actions: assign({}) })],
  ['an inline action', inStart({ entry: () => {} })],
  ['params on the guard yes', onGo({ guard: { type: 'yes', params: () => 1 } })],
  ['params on the action add', onGo({ actions: { type: 'add', params: { by: 2 } } })],
  ['an inline enqueueActions', onGo({ actions: enqueueActions(() => {}) })],
  ['an inline raise', onGo({ actions: raise({ type: 'GO', choice: 1 }) })],
  ['an inline sendTo', inStart({ exit: sendTo('other', { type: 'GO' }) })],
  ['an inline spawnChild', inStart({ entry: spawnChild(fromPromise(async () => {})) })],
  ['a history state', inStart({ initial: 'a', states: { a: {}, back: { type: 'history', history: 'deep' } } })],
  ['"after"', inStart({ after: { 10: 'over' } })],
  ['"invoke"', inStart({ invoke: { src: fromPromise(async () => {}) } })],
  ['"output"', { ...inStart({}), output: () => 1 }],
  ['"output"', { states: { start: { on: { GO: 'over' } }, over: { ...OVER, output: () => 1 } } }],
  ['its own context', { ...inStart({}), context: { n: 0 } }],
  ['an initial transition with actions', { ...inStart({}), initial: { target: 'start', actions: 'add' } }],
  ['the action ad,', onGo({ actions: 'ad' })],
  ['the guard yess,', onGo({ guard: 'yess' })],
  ['the move *', inStart({ on: { GO: 'over', '*': 'over' } })],
])('%s is refused by name', async ([name, chart]) => {
  const refusal = checkScope(charted(chart), { scope: 'tiny' });
  await expect(refusal).rejects.toMatchObject({ name: 'SpecError', message: expect.stringContaining(name) });
});

const region = (actions) => ({ initial: 'a', states: { a: { on: { GO: { target: 'b', actions } } }, b: OVER } });
const inner = { initial: 'a', states: { a: { on: { GO: 'b' } }, b: OVER } };

describe.for(ENGINES)('by %s', ([, request, options]) => {
  test.for([
    [
      'exit, transition and entry actions run in order',
      {
        states: {
          start: { exit: 'add', on: { GO: { target: 'over', actions: 'triple' } } },
          over: { ...OVER, entry: 'add' },
        },
      },
      [4],
    ],
    [
      'two regions both handle a move',
      inStart({
        on: {},
        type: 'parallel',
        states: { left: region('addChoice'), right: region('triple') },
        onDone: 'over',
      }),
      [3, 6],
    ],
    [
      'an action after onDone reads the move',
      inStart({ on: {}, ...inner, onDone: { target: 'over', actions: 'addChoice' } }),
      [1, 2],
    ],
    [
      'a guard after onDone reads the move',
      inStart({ on: {}, ...inner, onDone: [{ guard: 'choseTwo', target: 'over', actions: 'add' }, 'over'] }),
      [0, 1],
    ],
    [
      'guards combine',
      onGo({ guard: or([and(['no', 'yes']), and([not('no'), 'choseTwo', stateIn('start')])]), actions: 'addChoice' }),
      [2],
    ],
    [
      'a child forbids what its parent allows',
      inStart({
        initial: 'a',
        states: { a: { on: { GO: { guard: 'choseTwo' } } } },
        on: { GO: { target: 'over', actions: 'addChoice' } },
      }),
      [1],
    ],
  ])('%s', async ([, chart, endings]) => {
    const endsOn = (n) => [`ends-on-${n}`, sometimes('', ({ table, isOver }) => isOver && table.n.value === n)];
    const claims = {
      'no-other-ending': always('', ({ table, isOver }) => !isOver || endings.includes(table.n.value)),
      ...Object.fromEntries(endings.map(endsOn)),
    };
    const run = await checkScope(charted(chart, { claims }), request, options);
    expect(resultOf(run, 'no-other-ending').verdict).toMatch(/holds|sampled/);
    expect(endings.map((n) => resultOf(run, `ends-on-${n}`).verdict)).toEqual(endings.map(() => 'witnessed'));
  });

  test.for([
    ['a claim about a move that does not exist', { claims: { slip: everyMove('OG', '', () => false) } }, /the move OG/],
    ['a claim that answers neither yes nor no', { claims: { slip: always('', () => undefined) } }, /true or false/],
    ['a claim about a state that does not exist', { claims: { slip: always('', ({ at }) => !at('strat')) } }, /strat/],
    ['a bare function as a claim', { claims: { slip: () => false } }, /slip is not made with/],
    [
      'a claim that changes the table',
      { claims: { slip: always('', ({ table }) => !table.n.add(1)) } },
      /Only an action/,
    ],
    ['a misspelt kind of finishing', { finishing: 'certian' }, /finishing must be/],
    [
      'a guard that refuses only the first outcome',
      { moves: { GO: { chance: () => numberFrom(1, 2) } }, guards: { yes: ({ outcome }) => outcome === 2 } },
      /refuses some outcomes of GO/,
    ],
  ])('%s is a spec error, not a pass', async ([, rest, message]) => {
    await expect(checkScope(charted(onGo({ guard: 'yes' }), rest), request, options)).rejects.toThrow(message);
  });
});
