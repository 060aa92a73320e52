import type { Command } from 'commander';

/** By command, what its help shows being typed. The first of each is also in the program's own help. */
export const EXAMPLES: Readonly<Record<string, readonly string[]>> = {
  check: [
    'check doubledore --house as-written --save broken.json',
    'check doubledore --scope tiny --ruling ace-rank=high',
    'check doubledore --scope small --dial book-limit=4 --json',
  ],
  replay: ['replay broken.json'],
  find: ['find doubledore "me.book.size = 6"', 'find doubledore'],
  position: ['position doubledore --from table.yaml'],
  rulings: ['rulings doubledore out-of-spells', 'rulings dark-cults'],
  compare: ['compare doubledore out-of-spells', 'compare doubledore --house as-written'],
  matrix: ['matrix doubledore', 'matrix doubledore --all --shard 1/2 --save 1.json'],
  odds: ['odds doubledore', 'odds doubledore --play best --ruling pace=alternate'],
  simulate: [
    'simulate doubledore --play greedy,random --rotate',
    'simulate doubledore --play greedy --sweep starting-spells=1..5 --chart books.svg',
  ],
  prove: ['prove doubledore', 'prove doubledore --claim cards-conserved'],
  cards: ['cards dungeon-daycare --save kids.csv'],
  diff: ['diff --base main', 'diff doubledore --base HEAD~1'],
  docs: ['docs', 'docs doubledore --house as-written', 'docs --check', 'docs --site site'],
  table: ['table', 'table broken.json'],
  play: ['play doubledore', 'play doubledore --play person,random'],
  merge: ['merge 1.json 2.json'],
  worker: ['worker --queue redis://localhost:6379'],
  init: ['init', 'init my-game'],
};

export function addExamples(program: Command): void {
  const section = (examples: readonly string[]): string =>
    ['', 'Examples:', ...examples.map((example) => `  ${program.name()} ${example}`)].join('\n');
  for (const command of program.commands) {
    const examples = EXAMPLES[command.name()];
    if (examples) command.addHelpText('after', section(examples));
  }
  program.addHelpText('after', section(program.commands.flatMap((command) => EXAMPLES[command.name()]?.[0] ?? [])));
}
