import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { shellWord } from '../../engine/report/words.ts';
import { InputError } from '../../engine/spec/errors.ts';
import { print } from '../cli/terminal.ts';

/** Each file of a new spec, and the template that it is copied from. */
const SPEC_FILES = {
  'game.ts': 'game.ts',
  'game.test.ts': 'game.test.ts',
  'rules-lawyer.config.ts': 'rules-lawyer.config.ts',
  '.github/workflows/rules.yml': 'workflow.yml',
};
/** A project that has one of these keeps its own. Tools would act on templates that had their real names. */
const PROJECT_FILES = {
  'package.json': 'package.template.json',
  'tsconfig.json': 'tsconfig.template.json',
  '.gitignore': 'gitignore',
};

export function addCommand(program: Command): void {
  program
    .command('init')
    .description('Start a spec: a small game with a ruling, claims, a test and a CI workflow.')
    .argument('[folder]', 'where to put it', '.')
    .action(init);
}

async function init(folder: string): Promise<void> {
  const { attempt, readText, writeText } = await import('../cli/disk.ts');
  const exists = (file: string): boolean => existsSync(join(folder, file));
  const taken = Object.keys(SPEC_FILES).find(exists);
  if (taken)
    throw new InputError(`${join(folder, taken)} already exists, so nothing was written. Name another folder.`);
  const files = Object.entries({ ...SPEC_FILES, ...PROJECT_FILES }).filter(([file]) => !exists(file));
  for (const [file, template] of files) {
    const path = join(folder, file);
    attempt(`create ${dirname(path)}`, () => mkdirSync(dirname(path), { recursive: true }));
    writeText(path, readText(fileURLToPath(new URL(`../templates/${template}`, import.meta.url))));
  }
  print([
    ...files.map(([file]) => `Wrote ${join(folder, file)}`),
    '',
    'Next:',
    ...(folder === '.' ? [] : [`  cd ${shellWord(folder)}`]),
    ...(files.some(([file]) => file === 'package.json')
      ? ['  npm install --save-dev <the tarball or git URL of rules-lawyer>']
      : []),
    '  npx rules-lawyer check',
    '  npm install --save-dev vitest@4 typescript@6',
    '  npx vitest run',
    '',
    'The workflow needs a ledger of how the game plays. Write it, and commit it with the rest:',
    '  npx rules-lawyer check --update-ledger',
  ]);
}
