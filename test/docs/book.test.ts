import { JSDOM } from 'jsdom';
import { describe, expect, test } from 'vitest';
import { writeBook } from '../../engine/docs/book.ts';
import { text } from '../../engine/docs/markdown.ts';
import { htmlOf } from '../../scripts/docs/html.ts';
import { race } from '../support/race.ts';
import { hostile, SIGNS } from './hostile.ts';

const documentOf = (markdown) => new JSDOM(htmlOf(markdown, (address) => address)).window.document;
const pictureOf = (svg) => new JSDOM(svg, { contentType: 'image/svg+xml' }).window.document;
const tagsIn = (root) => new Set([...root.querySelectorAll('*')].map(({ localName }) => localName));
const rowOf = (page, id) => page.split('\n').find((line) => line.startsWith(`| \`${id}\``));

describe('a rulebook', async () => {
  const { files, violated } = await writeBook(race());

  test('is the same on every run', async () => {
    expect([...(await writeBook(race())).files]).toEqual([...files]);
  });

  test('gives each claim its strongest verdict, and the scope', async () => {
    const rulebook = files.get('rulebook.md');
    expect(violated).toEqual([]);
    expect(rowOf(rulebook, 'one-winner')).toMatch(/\| holds \| `tiny`; sampled in `printed` \|$/);
    expect(rowOf(rulebook, 'can-overshoot')).toMatch(/\| witnessed \| `tiny`, in 3 moves \|$/);
    const game = race();
    const proven = await writeBook({ ...game, invariants: { ...game.invariants, prove: ['dark-win'] } });
    expect(rowOf(proven.files.get('rulebook.md'), 'dark-win')).toMatch(/\| proved \| `printed` \|$/);
  });

  test('proves claims where the printed game is searched too', async () => {
    const game = race();
    Object.assign(game.machine.table.scopes.printed, { method: 'search' });
    const proven = await writeBook({ ...game, invariants: { ...game.invariants, prove: ['dark-win'] } });
    expect(rowOf(proven.files.get('rulebook.md'), 'dark-win')).toMatch(/\| proved \| `printed` \|$/);
  });

  test('shows the shortest game that any other reading changes', () => {
    const section = files
      .get('rulings.md')
      .split('\n## ')
      .find((own) => own.startsWith('victor'));
    expect(section).toContain('A shortest game, of 3 moves, in `tiny`');
    expect(section).toContain('| The game | Ann wins (won) | Bob wins (won) |');
    expect(files.get('rulings.md')).toMatch(/Before any move in `tiny`[^#]*Under `single-at-start`/);
  });

  test('pictures what a reading breaks', () => {
    expect(files.get('counterexamples.md')).toMatch(
      /## victor=nobody\n[^#]*`one-winner`[^#]*breaks-victor-nobody\.svg/,
    );
    expect(files.get('counterexamples.md')).not.toContain('victor=rival');
    expect(pictureOf(files.get('pictures/breaks-victor-nobody.svg')).documentElement.textContent).toContain(
      'Before move 3',
    );
  });

  test("marks a transition with the rulings that its move and its actions consult, and no other's", () => {
    const arrow = files
      .get('mermaid.md')
      .split('\n')
      .find((line) => line.includes('[arrives]'));
    expect(arrow.replaceAll('<br>', ' ')).toMatch(/§ coin, mark, may-step, stride, victor$/);
    expect(files.get('mermaid.md').match(/victor/g)).toHaveLength(1);
  });

  test("is a house's own, even where its rules break a claim", async () => {
    const request = { rulings: { victor: 'nobody' }, dials: { goal: 7 } };
    const book = await writeBook(race(), { house: { name: 'ours', request, flags: ['--house', 'ours.yaml'] } });
    const rulebook = book.files.get('rulebook.md');
    expect(book.violated).toEqual(['one-winner']);
    expect(rulebook).toContain('- **Which?** It is nobody.\n- **The total to reach:** 7, in place of 40.');
    expect(rowOf(rulebook, 'one-winner')).toContain('**violated**');
    expect(book.files.get('counterexamples.md')).toContain('--claim one-winner --house ours.yaml');
  });
});

describe('hostile names', async () => {
  const { files } = await writeBook(hostile);
  const having = (ending) => [...files].filter(([path]) => path.endsWith(ending));

  test('make safe paths', () => {
    expect([...files.keys()].filter((path) => !/^(pictures\/)?[a-z0-9-]+\.(md|svg)$/.test(path))).toEqual([]);
  });

  test.each(having('.md'))('stay text in %s', (_, markdown) => {
    const page = documentOf(markdown);
    const addresses = [...page.querySelectorAll('[href], [src]')].map(
      (node) => (node.getAttribute('href') ?? node.getAttribute('src')).split('#')[0],
    );
    expect(page.querySelectorAll('script, svg')).toHaveLength(0);
    expect(page.querySelectorAll('h1')).toHaveLength(1);
    expect(page.title).toContain(`title${SIGNS} # direction LR`);
    expect(addresses.filter((address) => !files.has(address))).toEqual([]);
  });

  test('keep to their cells', () => {
    const cells = [...documentOf(files.get('rulebook.md')).querySelectorAll('td')].map((cell) => cell.textContent);
    expect(cells).toEqual(expect.arrayContaining([`card${SIGNS}`, `claim${SIGNS}`]));
  });

  test.each(having('.svg'))('stay text in %s', (_, svg) => {
    const picture = pictureOf(svg).documentElement;
    const shapes = ['g', 'text', 'path', 'polygon', 'polyline', 'ellipse'];
    expect([...tagsIn(picture)].filter((tag) => !shapes.includes(tag))).toEqual([]);
    expect(picture.textContent).toContain(SIGNS);
  });

  test.each(['1. a', '- a', '+ a', '> a', '# a', '===', '    a', '[a]: b', '~~a~~', '![a](b)', '&lt;', 'a\\', '3) a'])(
    'such as %j begin no block',
    (plain) => {
      const main = documentOf(text(plain)).querySelector('main');
      expect([[...tagsIn(main)], main.textContent.trim()]).toEqual([['p'], plain.trim()]);
    },
  );
});
