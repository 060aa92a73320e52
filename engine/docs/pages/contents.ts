import type { Game } from '../../spec/game.ts';
import { link, table, text } from '../markdown.ts';
import { fileName, pageOf } from '../shelf.ts';
import { PAGES } from './press.ts';

export const TITLES: Record<keyof typeof PAGES, string> = {
  rulebook: 'Rulebook',
  rulings: 'Rulings and examples',
  counterexamples: 'Counterexamples',
  diagrams: 'Diagrams',
  mermaid: 'Mermaid',
};

/** The page that lists the games, beside their folders. */
export function contentsPage(games: readonly Game[]): string {
  const rows = games.map(({ id, title, credit }) => [
    link(text(title), `${fileName(id)}/${PAGES.rulebook}`),
    text(credit),
    (['rulings', 'counterexamples', 'diagrams'] as const)
      .map((page) => link(TITLES[page], `${fileName(id)}/${PAGES[page]}`))
      .join(' · '),
  ]);
  return pageOf(['# Rulebooks', table(['Game', 'Credit', 'More'], rows)]);
}
