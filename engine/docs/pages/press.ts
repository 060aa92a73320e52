import type { Story } from '../../replay/replay.ts';
import { shellWord } from '../../report/words.ts';
import type { RulingEntry } from '../../rulings/catalogue.ts';
import type { Edition } from '../facts/edition.ts';
import { code, fenced, link, printable, text } from '../markdown.ts';

/** A longer game is told from this many moves before its end. */
const MOST_MOVES = 30;

export const PAGES = {
  rulebook: 'rulebook.md',
  rulings: 'rulings.md',
  counterexamples: 'counterexamples.md',
  diagrams: 'diagrams.md',
  mermaid: 'mermaid.md',
} as const;

/** What every page of one rulebook is written from. */
export interface Press extends Edition {
  readonly rulings: readonly RulingEntry[];
  /** The flags that ask for these rules. */
  readonly flags: readonly string[];
  /** Draws a graph, keeps it under a name, and gives the Markdown that shows it. */
  picture(name: string, description: string, graphWith: (lineLength: number) => readonly string[]): string;
}

export function rulingLink(id: string): string {
  return link(code(id), PAGES.rulings, id);
}

/** A command on the rulebook's game, under its rules but for any reading that `words` put in force. */
export function commandBlock({ game, flags }: Press, command: string, words: readonly string[]): string {
  const isReplaced = (pair = ''): boolean =>
    pair.includes('=') && words.some((word) => word.startsWith(`${pair.split('=')[0]}=`));
  const kept = flags.filter((word, index) => !isReplaced(word) && !isReplaced(flags[index + 1]));
  return fenced('sh', printable(['rules-lawyer', command, game.id, ...words, ...kept].map(shellWord).join(' ')));
}

export function scopeInWords({ game }: Press, scope: string): string {
  return `${code(scope)} (${text(game.machine.table.scopes[scope].about)})`;
}

export function movesOf({ steps, loopFrom }: Story): string {
  const skipped = Math.max(0, steps.length - MOST_MOVES);
  const lines = steps.map(
    (step, index) => `${index + 1}. ${text(step.text)}${index === loopFrom ? ' **(the loop begins)**' : ''}`,
  );
  return [...(skipped > 0 ? [`It ends, after move ${skipped}:\n`] : []), ...lines.slice(skipped)].join('\n');
}
