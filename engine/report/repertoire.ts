import { byId } from '../model/settings.ts';
import { policiesOf } from '../simulate/policies.ts';
import type { Game } from '../spec/game.ts';
import { columns } from './figures.ts';
import { indent } from './words.ts';

/** What `--play` and `--measure` can name, each with a line about it. */
export function repertoireOf(game: Game): Record<'policies' | 'measures', Record<string, string>> {
  const measures = Object.entries(byId(game.study?.measures ?? {}));
  return {
    policies: Object.fromEntries(Object.values(policiesOf(game)).map(({ name, about }) => [name, about])),
    measures: Object.fromEntries(
      measures.map(([id, { about, kind }]) => [id, kind === 'what-if' ? `${about} (slow)` : about]),
    ),
  };
}

export function formatRepertoire(game: Game): string[] {
  const { policies, measures } = repertoireOf(game);
  const list = (heading: string, entries: Record<string, string>): string[] =>
    Object.keys(entries).length > 0 ? [heading, ...indent(columns(Object.entries(entries), 1))] : [];
  return [...list('Policies, for --play:', policies), ...list('Measures, for --measure:', measures)];
}
