import { expect, test } from 'vitest';
import { resolveSettings } from '../../engine/model/settings.ts';
import config from '../../rules-lawyer.config.ts';
import { EXAMPLES } from '../../scripts/cli/examples.ts';
import { cli } from '../support/cli.ts';

test('every command has examples, and the help shows them', () => {
  const [, commands, examples] = cli(['--help']).stdout.split(/^(?:Commands|Examples):$/m);
  const names = [...commands.matchAll(/^ {2}(\w+)/gm)].map(([, name]) => name).filter((name) => name !== 'help');
  expect(names).toContain('check');
  for (const name of names) expect(examples).toContain(`rules-lawyer ${name}`);
  expect(cli(['odds', '--help']).stdout).toContain(EXAMPLES.odds[1]);
});

test('the examples name only scopes, houses, readings and dials that their games have', () => {
  const withGames = Object.values(EXAMPLES)
    .flat()
    .flatMap((example) => config.games.filter(({ id }) => example.includes(id)).map((game) => [example, game]));
  expect(withGames.length).toBeGreaterThan(20);
  for (const [example, game] of withGames) {
    const given = (flag) => [...example.matchAll(new RegExp(`--${flag} (\\S+)`, 'g'))].map(([, value]) => value);
    const pairs = (flag) => Object.fromEntries(given(flag).map((pair) => pair.split('=')));
    const request = {
      scope: given('scope')[0],
      house: given('house')[0],
      rulings: pairs('ruling'),
      dials: pairs('dial'),
    };
    expect(() => resolveSettings(game, request), example).not.toThrow();
  }
});
