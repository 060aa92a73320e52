import { listClaims } from '../check/claims.ts';
import { type Both, mapBoth } from '../compare/sides.ts';
import { byId } from '../model/settings.ts';
import type { Game } from '../spec/game.ts';

/** Something that a spec names, which came, went or was edited between two revisions. */
export interface Edit {
  readonly kind: keyof typeof PARTS;
  readonly id: string;
  readonly change: 'came' | 'went' | 'edited';
}

type Named = Readonly<Record<string, unknown>>;

const PARTS = {
  ruling: (game: Game): Named => mapValues(byId(game.rulings), ({ readings, ...words }) => words),
  reading: (game: Game): Named =>
    Object.fromEntries(
      Object.entries(byId(game.rulings)).flatMap(([id, { readings }]) =>
        Object.entries(readings).map(([name, read]) => [`${id}=${name}`, read]),
      ),
    ),
  clause: (game: Game): Named => game.clauses ?? {},
  claim: (game: Game): Named =>
    Object.fromEntries(listClaims(game).map(({ id, sentence }) => [id, game.invariants.claims[id] ?? sentence])),
  guard: (game: Game): Named => game.machine.guards,
  action: (game: Game): Named => game.machine.actions,
  dial: (game: Game): Named => mapValues(byId(game.machine.table.dials), ({ printed, accepts }) => [printed, accepts]),
  scope: (game: Game): Named => game.machine.table.scopes,
  house: (game: Game): Named => game.houses ?? {},
};

function mapValues<Value>(record: Readonly<Record<string, Value>>, change: (value: Value) => unknown): Named {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}

/** A function counts as its own code, without that of the functions that it calls. */
function textOf(part: unknown): string {
  return JSON.stringify(part, (_, value) => (typeof value === 'function' ? String(value) : value));
}

export function editsBetween(games: Both<Game>): Edit[] {
  return (Object.keys(PARTS) as Edit['kind'][]).flatMap((kind) => {
    const [before, after] = mapBoth(games, (game) => new Map(Object.entries(PARTS[kind](game))));
    return [...new Set([...before.keys(), ...after.keys()])].flatMap((id): Edit[] => {
      if (!before.has(id) || !after.has(id)) return [{ kind, id, change: after.has(id) ? 'came' : 'went' }];
      return textOf(before.get(id)) === textOf(after.get(id)) ? [] : [{ kind, id, change: 'edited' }];
    });
  });
}
