import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { renderPages } from '../../scripts/docs/pages.ts';
import { cli, ROOT, scratchFolder } from '../support/cli.ts';
import { expectRefusal } from '../support/toy-cli.ts';
import { contentsOf } from './support.ts';

/** A user's project, whose one game is a race. */
function project() {
  const folder = scratchFolder();
  const race = pathToFileURL(join(ROOT, 'test/support/race.ts'));
  const write = (path, text) => {
    mkdirSync(join(folder, path, '..'), { recursive: true });
    writeFileSync(join(folder, path), text);
  };
  const specify = (steps) =>
    write(
      'rules-lawyer.config.ts',
      `import { race } from '${race}';\nexport default { games: [race({ steps: [${steps}] })] };`,
    );
  specify([1, 2]);
  return { folder, write, specify, docs: (...words) => cli(['docs', ...words], { cwd: folder }) };
}

test('--check finds what is stale and changes nothing, and docs puts it right', () => {
  const { folder, write, specify, docs } = project();
  const book = join(folder, 'docs/games/race');
  write('docs/games/race/notes.md', '# Mine');
  expect(docs().status).toBe(0);
  const fresh = contentsOf(book);
  expect(fresh['rulebook.md']).toContain('[Notes](notes.md)');
  write('docs/games/race/rulebook.md', fresh['rulebook.md'].replaceAll('\n', '\r\n'));
  expect(docs('--check').status).toBe(0);

  specify([1]);
  write('docs/games/race/pictures/old.svg', fresh['pictures/chart.svg']);
  write('docs/games/race/pictures/mine.svg', '<svg/>');
  rmSync(join(book, 'mermaid.md'));
  const stale = contentsOf(book);
  const { status, stdout } = docs('--check');
  expect(status).toBe(1);
  for (const line of ['rulings.md is out of date', 'old.svg is left over', 'mermaid.md is missing', 'To update:'])
    expect(stdout).toContain(line);
  expect(contentsOf(book)).toEqual(stale);

  specify([1, 2]);
  write('docs/games/race/rulebook.md', `${fresh['rulebook.md']}An edit.`);
  expect(docs('race').status).toBe(0);
  expect(contentsOf(book)).toEqual({ ...fresh, 'pictures/mine.svg': '<svg/>' });
});

test("a house's rulebook is printable, and lies apart", () => {
  const { folder, write, docs } = project();
  write('Our Club.yaml', 'about: For <b>Fridays</b>\nrulings:\n  victor: rival\n');
  expect(docs('--house', 'Our Club.yaml').status).toBe(0);
  const page = readFileSync(join(folder, 'docs/houses/our-club/race/rulebook.html'), 'utf8');
  expect(page).toContain('For &lt;b&gt;Fridays&lt;/b&gt;');
  expect(page).toContain('<a href="rulings.html#victor">');
  expect(existsSync(join(folder, 'docs/games'))).toBe(false);
});

test('nothing that somebody wrote is overwritten', () => {
  const { folder, write, docs } = project();
  write('docs/games/race/rulebook.md', 'Mine');
  expectRefusal(docs(), /rulebook\.md was not generated/);
  expectRefusal(docs('--site', 'docs'), /docs holds other files/);
  expect(contentsOf(join(folder, 'docs'))).toEqual({ 'games/race/rulebook.md': 'Mine' });
});

test('the site takes what pages link to, keeps hidden files out, and names broken links', () => {
  const { folder, write } = project();
  write('docs/guide.md', '# Guide\n[a](../spec.ts) [b](../.env) [c](gone.md) [d](<a b.md#top>)');
  write('docs/a b.md', '# Top');
  write('spec.ts', 'code');
  write('.env', 'private');
  const { files, broken } = renderPages({ root: folder, docs: join(folder, 'docs'), others: {} });
  expect([...files.keys()].sort()).toEqual([
    'docs/a b.html',
    'docs/guide.html',
    'index.html',
    'manual.html',
    'spec.ts.txt',
  ]);
  expect(files.get('docs/guide.html')).toContain(
    '<a href="../spec.ts.txt">a</a> <a>b</a> <a>c</a> <a href="a%20b.html#top">d</a>',
  );
  expect(broken).toEqual([expect.stringMatching(/guide\.md links to gone\.md/)]);
});
