import { expect, test } from 'vitest';
import { EXAMPLES } from '../../scripts/cli/examples.ts';
import { cli } from '../support/cli.ts';

test('every command has examples, and the help shows them', () => {
  const [, commands, examples] = cli(['--help']).stdout.split(/^(?:Commands|Examples):$/m);
  const names = [...commands.matchAll(/^ {2}(\w+)/gm)].map(([, name]) => name).filter((name) => name !== 'help');
  expect(names).toContain('check');
  for (const name of names) expect(examples).toContain(`rules-lawyer ${name}`);
  expect(cli(['odds', '--help']).stdout).toContain(EXAMPLES.odds[1]);
});
