import type { Game } from '../spec/game.ts';

type Rule = (scene: object) => unknown;

/** A game with one guard or action wrong. */
export interface Mutant {
  /** Such as `flip guard isPerfect`. */
  readonly name: string;
  readonly part: 'guards' | 'actions';
  /** The name of the guard or action. */
  readonly rule: string;
  readonly game: Game;
}

interface Mutation {
  readonly verb: string;
  readonly parts: readonly Mutant['part'][];
  /** What a rule's own code must mention for this to change it. */
  readonly needs?: RegExp;
  apply(rule: Rule): Rule;
}

type Shiftable = { me: { index: number }; seats: readonly object[]; dials: Record<string, unknown> };

function withChange(scene: object, key: string, value: unknown): object {
  return new Proxy(scene, { get: (target, asked) => (asked === key ? value : Reflect.get(target, asked)) });
}

function withNextSeat(scene: object): object {
  const { me, seats } = scene as Shiftable;
  return withChange(scene, 'me', seats[(me.index + 1) % seats.length]);
}

function withHigherDials(scene: object): object {
  const get = (dials: Shiftable['dials'], key: string): unknown =>
    typeof dials[key] === 'number' ? dials[key] + 1 : dials[key];
  return withChange(scene, 'dials', new Proxy({ ...(scene as Shiftable).dials }, { get }));
}

const BOTH = ['guards', 'actions'] as const;
const MUTATIONS: readonly Mutation[] = [
  { verb: 'flip', parts: ['guards'], apply: (rule) => (scene) => !rule(scene) },
  { verb: 'drop', parts: ['guards'], apply: () => () => true },
  { verb: 'drop', parts: ['actions'], apply: () => () => undefined },
  { verb: 'shift the seat of', parts: BOTH, needs: /\bme\b/, apply: (rule) => (scene) => rule(withNextSeat(scene)) },
  {
    verb: 'shift the dials of',
    parts: BOTH,
    needs: /\bdials\b/,
    apply: (rule) => (scene) => rule(withHigherDials(scene)),
  },
];

/** Each guard negated or always true, each action left out, and each done for the next seat or with dials one higher. */
export function mutantsOf(game: Game): Mutant[] {
  const { machine } = game;
  return BOTH.flatMap((part) =>
    Object.entries(machine[part] as Record<string, Rule>).flatMap(([rule, code]) =>
      MUTATIONS.filter(({ parts, needs }) => parts.includes(part) && (needs?.test(String(code)) ?? true)).map(
        ({ verb, apply }) => ({
          name: `${verb} ${part.slice(0, -1)} ${rule}`,
          part,
          rule,
          game: { ...game, machine: { ...machine, [part]: { ...machine[part], [rule]: apply(code) } } },
        }),
      ),
    ),
  );
}
