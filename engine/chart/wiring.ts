import {
  type AnyStateMachine,
  and,
  assign,
  createMachine,
  enqueueActions,
  type MachineContext,
  not,
  or,
  stateIn,
} from 'xstate';
import { SpecError } from '../spec/errors.ts';
import type { Game } from '../spec/game.ts';
import type { ChartMeta } from '../spec/statechart.ts';
import { notingErrors } from './guard-errors.ts';

/** Whom a guard or action takes as `me`: a seat's index, the mover, or the seat in turn. */
export type Me = number | 'mover' | 'turn';

export interface StateInfo {
  /** Its keys from the root, joined by dots. */
  readonly path: string;
  readonly key: string;
  /** The seat whose region it lies in. */
  readonly seat: number | undefined;
  readonly meta: ChartMeta;
}

export interface TransitionInfo {
  readonly id: number;
  readonly source: StateInfo;
  /** A move type, `always` or `onDone`. */
  readonly trigger: string;
  readonly isMove: boolean;
  readonly targets: readonly string[];
  /** Its guard in words, such as `not outOfSpells`. */
  readonly guard: string | undefined;
  readonly guardNames: readonly string[];
  readonly actions: readonly string[];
  readonly meta: ChartMeta;
}

/** What a wired machine calls to have its guards answered and its actions done. */
export interface Host<Context extends MachineContext> {
  /** Whether the game offers this move at all. It is asked before any of the move's guards or actions. */
  offers(context: Context, event: { type: string }): boolean;
  /** Whether a move was accepted, so that `always` transitions may follow. */
  isUnderway(event: { type: string }): boolean;
  guard(name: string, me: Me): boolean;
  /** Gives what the action changed. */
  act(name: string, me: Me): Partial<Context>;
  took(transition: number, event: { type: string }): void;
}

type Plain = Record<string, unknown>;
type Named = { type: string; params?: unknown };
type Combinator = { check?: unknown; guards: readonly unknown[]; stateValue?: unknown };
type WiredGuard = { config: unknown; words: string; names: string[] };

const STATE_KEYS = [
  'id',
  'type',
  'initial',
  'states',
  'on',
  'always',
  'onDone',
  'entry',
  'exit',
  'meta',
  'description',
  'tags',
];
const TRANSITION_KEYS = ['target', 'guard', 'actions', 'reenter', 'meta', 'description'];
const checkOf = (guard: unknown): unknown => (guard as Combinator).check;
const NOT = checkOf(not('' as never));
const STATE_IN = checkOf(stateIn(''));
const JOINERS = new Map([
  [checkOf(and([])), { join: and, word: ' and ' }],
  [checkOf(or([])), { join: or, word: ' or ' }],
]);

const listOf = <Item>(items: Item | readonly Item[] | undefined): Item[] => [items ?? []].flat() as Item[];

/**
 * A game's statechart with each guard and action bound to its seat and each transition numbered.
 * Whatever the verifier could not follow exactly is refused here, by name.
 */
export class Wiring {
  readonly states: StateInfo[] = [];
  readonly transitions: TransitionInfo[] = [];
  private readonly config: Plain;

  constructor(private readonly game: Game) {
    const { context, ...root } = game.machine.chart.config as Plain;
    if (typeof context === 'function' || Object.keys(context ?? {}).length > 0) this.refuse('its own context', '');
    this.config = this.wireState(root, [], undefined);
  }

  /** The statechart as a machine that XState runs. */
  machineFor<Context extends MachineContext>(context: () => Context, host: Host<Context>): AnyStateMachine {
    type Args = { context: Context; event: { type: string; seat?: number } };
    const { guards, actions } = this.game.machine;
    const each = (names: string[], make: (name: string) => unknown): Plain =>
      Object.fromEntries(names.map((name) => [name, make(name)]));
    return createMachine(
      { ...this.config, context } as never,
      {
        guards: {
          ...each(
            [...Object.keys(guards), ...Object.keys(this.game.rulings)],
            (name) => (_: Args, me: Me) => notingErrors(() => host.guard(name, me)),
          ),
          $offered: (args: Args, seat: number | undefined) =>
            (seat === undefined || seat === args.event.seat) &&
            notingErrors(() => host.offers(args.context, args.event)),
          $underway: ({ event }: Args) => host.isUnderway(event),
        },
        actions: {
          ...each(Object.keys(actions), (name) => assign((_, me) => host.act(name, me as Me))),
          $took: enqueueActions(({ event }, transition) => host.took(transition as unknown as number, event)),
        },
      } as never,
    );
  }

  private wireState(config: Plain, keys: readonly string[], outerSeat: number | undefined): Plain {
    const meta = (config.meta ?? {}) as ChartMeta;
    const state: StateInfo = { path: keys.join('.'), key: keys.at(-1) ?? '', seat: meta.seat ?? outerSeat, meta };
    this.states.push(state);
    if (config.type === 'history' || config.history) this.refuse('a history state', state.path);
    if (typeof config.initial === 'object') this.refuse('an initial transition with actions', state.path);
    this.expectKeys(config, STATE_KEYS, state.path);
    const me = state.seat ?? 'turn';
    const wireAll = (trigger: string, isMove: boolean, transitions: unknown): Plain[] =>
      listOf(transitions ?? {}).map((transition) => this.wireTransition(transition, state, trigger, isMove));
    const moves = Object.entries((config.on ?? {}) as Plain).map(([type, transitions]) => {
      if (!Object.hasOwn(this.game.machine.moves, type)) {
        throw new SpecError(
          `${this.game.id}: the statechart handles the move ${type}, but the game lists no such move.`,
          ['on', type],
        );
      }
      return [type, wireAll(type, true, transitions)];
    });
    return {
      ...config,
      entry: this.actionNames(config.entry, state.path).map((type) => ({ type, params: me })),
      exit: this.actionNames(config.exit, state.path).map((type) => ({ type, params: me })),
      on: Object.fromEntries(moves),
      ...(config.always ? { always: wireAll('always', false, config.always) } : {}),
      ...(config.onDone ? { onDone: wireAll('onDone', false, config.onDone) } : {}),
      states: Object.fromEntries(
        Object.entries((config.states ?? {}) as Record<string, Plain>).map(([key, child]) => [
          key,
          this.wireState(child, [...keys, key], state.seat),
        ]),
      ),
    };
  }

  private wireTransition(declared: unknown, source: StateInfo, trigger: string, isMove: boolean): Plain {
    const config = (typeof declared === 'string' ? { target: declared } : declared) as Plain;
    this.expectKeys(config, TRANSITION_KEYS, source.path);
    const me = source.seat ?? (isMove ? 'mover' : 'turn');
    const own = config.guard === undefined ? undefined : this.wireGuard(config.guard, me, source.path);
    const gate = isMove ? { type: '$offered', params: source.seat } : '$underway';
    const guard = own ? and([gate, own.config] as never) : gate;
    const actions = this.actionNames(config.actions, source.path);
    const targets = listOf(config.target as string | undefined);
    // With no target and no action, a transition forbids its move.
    if (targets.length === 0 && actions.length === 0) return { guard };
    const id = this.transitions.length;
    const meta = (config.meta ?? {}) as ChartMeta;
    this.transitions.push({
      id,
      source,
      trigger,
      isMove,
      targets,
      guard: own?.words,
      guardNames: own?.names ?? [],
      actions,
      meta,
    });
    return {
      ...config,
      guard,
      actions: [{ type: '$took', params: id }, ...actions.map((type) => ({ type, params: me }))],
    };
  }

  private wireGuard(guard: unknown, me: Me, path: string): WiredGuard {
    if (typeof guard !== 'function') {
      const { rulings, machine } = this.game;
      const name = this.nameOf(guard, 'guard', { ...machine.guards, ...rulings }, path);
      if (Object.hasOwn(machine.guards, name) && Object.hasOwn(rulings, name)) {
        throw new SpecError(`${this.game.id}: ${name} is both a guard and a ruling.`, [name]);
      }
      return { config: { type: name, params: me }, words: name, names: [name] };
    }
    const { check, guards, stateValue } = guard as unknown as Combinator;
    if (check === STATE_IN) return { config: guard, words: `in ${JSON.stringify(stateValue)}`, names: [] };
    const joiner = JOINERS.get(check);
    if (!joiner && check !== NOT) this.refuse('an inline guard', path);
    const parts = guards.map((part) => this.wireGuard(part, me, path));
    const words = parts.map((part) => (/ (and|or) /.test(part.words) ? `(${part.words})` : part.words));
    const names = parts.flatMap((part) => part.names);
    if (!joiner) return { config: not(parts[0].config as never), words: `not ${words[0]}`, names };
    return { config: joiner.join(parts.map((part) => part.config) as never), words: words.join(joiner.word), names };
  }

  private actionNames(actions: unknown, path: string): string[] {
    return listOf(actions).map((action) => {
      if (typeof action !== 'function') return this.nameOf(action, 'action', this.game.machine.actions, path);
      const builtIn = (action as Partial<Named>).type?.replace('xstate.', '');
      return this.refuse(builtIn ? `an inline ${builtIn}` : 'an inline action', path);
    });
  }

  private nameOf(reference: unknown, what: string, known: object, path: string): string {
    const { type, params } = (typeof reference === 'string' ? { type: reference } : reference) as Named;
    if (params !== undefined) this.refuse(`params on the ${what} ${type}`, path);
    if (Object.hasOwn(known, type)) return type;
    throw new SpecError(`${this.game.id}: the statechart names the ${what} ${type}, which the game does not have.`, [
      type,
    ]);
  }

  private expectKeys(config: Plain, allowed: readonly string[], path: string): void {
    const stray = Object.keys(config).find((key) => !allowed.includes(key) && config[key] !== undefined);
    if (stray) this.refuse(`"${stray}"`, path, stray);
  }

  private refuse(feature: string, path: string, ...keys: string[]): never {
    throw new SpecError(
      `${this.game.id}: the statechart uses ${feature} in ${path || 'its root'}, which the verifier does not support.`,
      [path.split('.').at(-1) || 'createMachine', ...keys],
    );
  }
}

/** A transition as a reader of the statechart would find it. */
export function describeTransition({ source, trigger, guard, targets, actions }: TransitionInfo): string {
  const effect = targets.length > 0 ? `-> ${targets.join(', ')}` : `/ ${actions.join(', ')}`;
  return `${source.path || 'anywhere'}: ${trigger}${guard ? ` [${guard}]` : ''} ${effect}`;
}
