import type { TransitionInfo } from '../../chart/wiring.ts';
import type { Game } from '../../spec/game.ts';
import { idOf } from '../../spec/ids.ts';
import type { Survey } from '../facts/survey.ts';
import type { Piece } from '../facts/watch.ts';
import { actionsOn, type State } from './outline.ts';

/** What is written on one transition, or for what a state does on entry or exit. */
export interface Label {
  /** Its move, and its place among the transitions that are tried in order. */
  readonly head: string;
  readonly guard: string | undefined;
  readonly actions: readonly string[];
  /** The rulings that bear on it, as `ruling=reading` where it needs that reading. */
  readonly rulings: readonly string[];
}

export class Labeller {
  constructor(
    private readonly game: Game,
    private readonly consultedBy: Survey['consultedBy'],
  ) {}

  transition({ transitions }: State, own: TransitionInfo): Label {
    const { trigger, isMove, guard, guardNames, actions, meta } = own;
    const rivals = transitions.filter((other) => other.trigger === trigger);
    const place = rivals.length > 1 ? `${rivals.findIndex(({ id }) => id === own.id) + 1}.` : '';
    const event = isMove ? trigger : trigger === 'onDone' ? 'when done' : guard ? '' : place ? 'otherwise' : 'at once';
    const isRuling = (name: string): boolean => Object.hasOwn(this.game.rulings, name);
    const under = meta.under ?? [];
    const consulted = this.rulingsOf([
      ...(isMove ? [`move ${trigger}` as const] : []),
      ...guardNames.filter((name) => !isRuling(name)).map((name) => `guard ${name}` as const),
      ...actions.map((name) => `action ${name}` as const),
    ]);
    const others = [...guardNames.filter(isRuling).map(idOf), ...consulted].filter(
      (id) => !under.some((pair) => pair.startsWith(`${id}=`)),
    );
    return { head: `${place} ${event}`.trim(), guard, actions, rulings: [...under, ...new Set(others)] };
  }

  /** What a state does on entry and exit, and its transitions that have no target. */
  inside(state: State): Label[] {
    const doors = (['entry', 'exit'] as const).flatMap((head) => {
      const actions = actionsOn(state, head);
      const rulings = this.rulingsOf(actions.map((name) => `action ${name}` as const));
      return actions.length > 0 ? [{ head, guard: undefined, actions, rulings }] : [];
    });
    const staying = state.transitions.filter(({ to }) => to.length === 0);
    return [...doors, ...staying.map((own) => this.transition(state, own))];
  }

  private rulingsOf(pieces: readonly Piece[]): string[] {
    return [...new Set(pieces.flatMap((piece) => this.consultedBy(piece)))].sort();
  }
}

/** A label as up to four phrases: its move, guard, actions and rulings. Any may be empty. */
export function phrasesOf({ head, guard, actions, rulings }: Label): string[] {
  return [
    head,
    guard ? `[${guard}]` : '',
    actions.length > 0 ? `/ ${actions.join(', ')}` : '',
    rulings.length > 0 ? `§ ${rulings.join(', ')}` : '',
  ];
}
