import type { Model } from '../../model/model.ts';
import type { MoveEvent, Playhouse } from '../../model/playhouse.ts';
import { labelOf } from '../../table/labels.ts';
import { viewOf } from '../../views/view.ts';

/** What one seat sees, and what it may do. */
export interface Outlook {
  readonly name: string;
  readonly view: string;
  readonly moves: ReadonlySet<string>;
}

/** Each seat's outlook on the table that a playhouse shows, given its legal moves. Their outcomes play no part. */
export function outlooksOf(house: Playhouse, legal: readonly MoveEvent[]): Outlook[] {
  return house.table.layout.seats.map(({ name, index }) => ({
    name,
    view: JSON.stringify(viewOf(house, index)),
    moves: movesOf(legal, index),
  }));
}

export function movesOf(legal: readonly MoveEvent[], mover: number): Set<string> {
  const own = legal.filter(({ seat }) => seat === mover);
  return new Set(own.map(({ type, choice = null }) => (choice === null ? type : `${type} ${JSON.stringify(choice)}`)));
}

/** A model's legal moves, less their outcomes. */
export function legalMoves(model: Model): MoveEvent[] {
  return model.legalChoices().map(({ offer: { type, seat }, value }) => ({ type, seat, choice: labelOf(value) }));
}

/** Says how, if a seat sees the same after two games and yet may do different things. */
export function leakBetween(first: readonly Outlook[], second: readonly Outlook[]): string | undefined {
  for (const [seat, { name, view, moves }] of first.entries()) {
    const other = second[seat];
    if (view !== other.view) continue;
    const move = [...moves, ...other.moves].sort().find((known) => moves.has(known) !== other.moves.has(known));
    const game = move !== undefined && (moves.has(move) ? 'first' : 'second');
    if (game) return `${name} sees the same table after both games, but may play ${move} only after the ${game}.`;
  }
  return undefined;
}
