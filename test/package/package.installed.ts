// The package as a stranger gets it: installed outside the checkout, from a tarball and from a git URL.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../support/browser.ts';
import { ROOT } from '../support/cli.ts';
import { followTutorial, TUTORIAL, wordsOf } from '../support/tutorial.ts';

const BIN = 'node_modules/rules-lawyer/scripts/rules-lawyer.js';
const { version, devDependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const scratch = mkdtempSync(join(tmpdir(), 'rules-lawyer-'));
const source = join(scratch, 'source');

/** Runs a program that must succeed, and gives what it printed. */
function run(cwd, program, words, input = '') {
  const env = { ...process.env, NO_COLOR: '1' };
  const { status, stdout, stderr } = spawnSync(program, words, { cwd, env, input, encoding: 'utf8' });
  expect(status, `${words.join(' ')}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}
const node = (cwd, ...words) => run(cwd, process.execPath, words);
const npm = (cwd, ...words) => node(cwd, process.env.npm_execpath, '--loglevel=error', ...words);
const lawyer = (cwd, command) => node(cwd, BIN, ...wordsOf(command));

function commitAll(cwd) {
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid'];
  for (const words of ['init', 'add .', 'commit -m all']) run(cwd, 'git', [...author, ...wordsOf(words)]);
}

/** A new project, which is not `"type": "module"`. */
function install(project, ...packages) {
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "private": true }');
  npm(project, 'install', '--save-dev', '--prefer-offline', '--no-audit', '--no-fund', ...packages);
}

/** Opens the Table in a browser, and waits for it to show this text. */
async function expectTableToShow(cwd, game, text) {
  const server = spawn(process.execPath, [BIN, 'table', game, '--port', '0'], { cwd, stdio: ['ignore', 'pipe', 2] });
  onTestFinished(() => server.kill());
  const [greeting] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
  expect(String(greeting)).toContain('http://');
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const crashed = once(page, 'pageerror').then(([error]) => Promise.reject(error));
  await page.goto(/http:\S+/.exec(greeting)[0], { timeout: 120_000 });
  await Promise.race([crashed, page.getByText(text).first().waitFor({ timeout: 120_000 })]);
}

beforeAll(() => {
  const isSource = (path) => !['.git', 'node_modules', 'dist', 'site'].includes(relative(ROOT, path));
  cpSync(ROOT, source, { recursive: true, filter: isSource });
  commitAll(source);
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

function testTheFourGames(project) {
  test('check runs on the four games', () => {
    const words = ['exec', '--no', '--', 'rules-lawyer', ...wordsOf('check --scope tiny --json')];
    const { runs } = JSON.parse(npm(project, ...words));
    expect(runs.map(({ complete }) => complete)).toEqual([true, true, true, true]);
  });

  test('docs writes a rulebook', () => {
    lawyer(project, 'docs doubledore --out rulebooks');
    expect(lawyer(project, 'docs doubledore --out rulebooks --check')).toContain('up to date');
  });

  test('the Table opens', () => expectTableToShow(project, 'doubledore', 'spellbook'));

  test('the library can be imported and required', () => {
    expect(node(project, '-p', "require('rules-lawyer/games').doubledore.title")).toBe('Doubledore\n');
    const script = "import('rules-lawyer/verifier').then(({ check }) => console.log(typeof check))";
    expect(node(project, '-e', script)).toBe('function\n');
  });
}

describe('from a tarball', () => {
  const project = join(scratch, 'packed');
  beforeAll(() => {
    npm(ROOT, 'pack', '--pack-destination', scratch);
    const tools = ['vitest', 'typescript', '@types/node'].map((name) => `${name}@${devDependencies[name]}`);
    install(project, join(scratch, `rules-lawyer-${version}.tgz`), ...tools);
  });

  testTheFourGames(project);

  test("a new spec and the manual's code pass the project's own tsc and vitest", () => {
    lawyer(project, 'init');
    const manual = readFileSync(join(ROOT, 'docs/library.md'), 'utf8');
    for (const [, file, code] of manual.matchAll(/^```ts (.*)\n([\s\S]*?)^```$/gm))
      writeFileSync(join(project, file), code);
    cpSync(join(ROOT, 'examples'), join(project, 'examples'), { recursive: true });
    node(project, 'node_modules/typescript/bin/tsc');
    expect(node(project, 'node_modules/vitest/vitest.mjs', 'run')).toMatch(/Tests +3 passed/);
    expect(node(project, '--import', 'tsx', 'app.mts')).toMatch(/sock|spell/);
  });

  test("a new spec passes its workflow's commands", () => {
    lawyer(project, 'check --update-ledger');
    commitAll(project);
    run(project, 'git', wordsOf('-c user.name=test -c user.email=test@example.invalid commit --allow-empty -m more'));
    const workflow = readFileSync(join(project, '.github/workflows/rules.yml'), 'utf8');
    const commands = [...workflow.matchAll(/npx --no rules-lawyer (.*)/g)].map(([, command]) => command);
    expect(commands).toHaveLength(2);
    for (const command of commands) lawyer(project, command);
  });
});

describe('from a git URL', () => {
  const project = join(scratch, 'cloned');
  beforeAll(() => install(project, `git+${pathToFileURL(source)}`));

  testTheFourGames(project);

  describe("with the tutorial's game", () => {
    beforeAll(() => {
      Array.from(followTutorial(project));
      writeFileSync(join(project, '.gitignore'), 'node_modules');
      writeFileSync(
        join(project, 'table.yaml'),
        'state: playing\ntable:\n  Ann: { hand: [9♠, K♦] }\n  Bob: { hand: [2♣] }\n  upcard: 9♥\n  suit: ♥\n',
      );
      commitAll(project);
    });

    const suggested = [...TUTORIAL.matchAll(/^\| `(\w+ .*?)` \|/gm)].map(([, command]) => [command, /Crazy Eights/]);

    test.for([
      ...suggested,
      ['check --scope small --workers 2 --checkpoint saved', /holds +can-always-finish/],
      ['find crazy-eights eight-is-played --scope tiny --save eight.json', /names/],
      ['replay eight.json', /names/],
      ['position crazy-eights --from table.yaml', /plays 9♠/],
      ['rulings crazy-eights', /Breaks can-always-finish/],
      ['matrix crazy-eights', /empty-stock=pass/],
      ['simulate crazy-eights --games 20 --play lookahead,random --scope tiny --workers 2', /lookahead/],
      ['matrix crazy-eights --shard 1/1 --save shard.json', /^/],
      ['merge shard.json', /empty-stock=pass/],
      ['play crazy-eights --play random --scope tiny --seed 1', /wins/],
    ])('%s', ([command, expected]) => {
      expect(lawyer(project, command)).toMatch(expected);
    });

    test('docs builds a site, with the reference', () => {
      lawyer(project, 'docs --site site');
      expect(readFileSync(join(project, 'docs/games/crazy-eights/rulebook.md'), 'utf8')).toContain('empty-stock');
      expect(existsSync(join(project, 'site/reference/functions/rules-lawyer_verifier.check.html'))).toBe(true);
    });

    test('the Table opens', () => expectTableToShow(project, 'crazy-eights', 'discards'));

    test('diff sees an edit to a ruling', () => {
      const file = join(project, 'rulings.ts');
      writeFileSync(file, readFileSync(file, 'utf8').replace("default: 'reshuffle'", "default: 'pass'"));
      const diffed = spawnSync(process.execPath, [BIN, ...wordsOf('diff --base HEAD')], {
        cwd: project,
        encoding: 'utf8',
      });
      expect(diffed).toMatchObject({ status: 1, stdout: expect.stringContaining('empty-stock') });
    });
  });
});
