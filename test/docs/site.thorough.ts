import { join } from 'node:path';
import { expect, test } from 'vitest';
import config from '../../rules-lawyer.config.ts';
import { buildSite } from '../../scripts/docs/site.ts';
import { cli, ROOT, scratchFolder } from '../support/cli.ts';
import { contentsOf, faultsIn } from './support.ts';

test("the project's site has every part, no broken link, and loads nothing from elsewhere", async () => {
  const site = scratchFolder();
  expect(await buildSite(site, { root: ROOT, docs: join(ROOT, 'docs') })).toEqual([]);
  expect(Object.keys(contentsOf(site))).toEqual(
    expect.arrayContaining([
      ...config.games.map(({ id }) => `docs/games/${id}/rulebook.html`),
      ...['index.html', 'table/index.html', 'docs/rulebooks.html', 'reference/index.html'],
      expect.stringMatching(/^reference.*defineGame\.html$/),
    ]),
  );
  expect(faultsIn(site)).toEqual([]);
});

test('every committed picture fits a page', () => {
  const pictures = Object.entries(contentsOf(join(ROOT, 'docs/games'))).filter(([path]) => path.endsWith('.svg'));
  expect(pictures.length).toBeGreaterThan(config.games.length);
  expect(pictures.filter(([, svg]) => Number(/width="(\d+)/.exec(svg)[1]) > 900).map(([path]) => path)).toEqual([]);
});

test('a site of hostile names is whole, and the same byte for byte on every run', () => {
  const [first, second] = [scratchFolder(), scratchFolder()];
  for (const folder of [first, second]) {
    const words = [
      'docs',
      '--config',
      'test/docs/hostile.ts',
      '--out',
      join(folder, 'docs'),
      '--site',
      join(folder, 'site'),
    ];
    expect(cli(words)).toMatchObject({ status: 0, stderr: '' });
  }
  expect(faultsIn(join(first, 'site'))).toEqual([]);
  expect(contentsOf(second)).toEqual(contentsOf(first));
});
