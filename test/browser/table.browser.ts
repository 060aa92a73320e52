import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openFile, press, save, seeText, useSeed, withTable } from '../support/browser.ts';
import { BIN, cli, ROOT, scratchFolder } from '../support/cli.ts';

const visit = withTable();
const GAMES = ['doubledore', 'doodle-duel', 'dungeon-daycare', 'dark-cults'];
const sample = (game) => join(ROOT, `docs/positions/${game}.yaml`);
const zone = (page, name) => page.locator(`[data-zone="${name}"]`);
const tally = (page) => page.locator('.tally').textContent();
const pickReading = async (page, ruling, reading) => {
  await press(page, 'Rulings');
  await page.locator(`input[name="${ruling}"][value="${reading}"]`).check();
};

async function clickMoves(page, count) {
  for (let made = 0; made < count; made++) await page.locator('.choices button.move').first().click();
}

async function atPosition(game) {
  const page = await visit('');
  await openFile(page, sample(game));
  await seeText(page, '.notice', 'Opened');
  return page;
}

test.each(GAMES)('%s is played to its end, and the command line replays the saved game', async (game) => {
  const page = await visit(`#game=${game}`);
  await useSeed(page, 3);
  await clickMoves(page, 3);
  await page.getByLabel('is played by').first().selectOption('greedy');
  await seeText(page, '.status', 'The game is over');
  const { stdout } = cli(['replay', await save(page, 'the game', scratchFolder())]);
  expect(stdout).toContain(await page.locator('.status strong').textContent());
});

test('a reading switched in mid-game marks the first move that differs', async () => {
  const page = await atPosition('dungeon-daycare');
  await zone(page, 'P1.hand').getByRole('button', { name: 'banshee' }).click();
  await page.locator('.grid').getByRole('button', { name: 'a2', exact: true }).click();
  expect(await zone(page, 'room.b1.stack').textContent()).toContain('imp');
  await press(page, 'Rulings');
  await page.locator('input[name=adjacency]:not(:checked)').check();
  await seeText(page, '.notice', 'Move 1 is the first that goes differently');
  expect(await zone(page, 'room.b1.stack').textContent()).not.toContain('imp');
  await press(page, 'Log');
  await seeText(page, '.log mark', 'goes differently');
});

test('a move that is not legal says why, and a refused move is kept for switching back', async () => {
  const page = await atPosition('dark-cults');
  await press(page, 'danger, not legal');
  await seeText(page, '.verdict', /Not legal.*DK-11.*death-card/);
  await page.locator('.verdict tr', { hasText: '✓ Legal' }).first().getByRole('button').click();
  await zone(page, 'Life.hand').getByRole('button', { name: 'danger', exact: true }).click();
  await seeText(page, '.status', 'Death draws');
  await pickReading(page, 'death-card', 'means-end');
  await seeText(page, '.notice', 'Move 1 is not legal');
  expect(await tally(page)).toBe('0 of 0');
  await pickReading(page, 'death-card', 'any-death-type');
  expect(await tally(page)).toBe('2 of 2');
});

test('a check in a worker puts its counterexample on the table, and the earlier game can be had back', async () => {
  const page = await visit('#game=doubledore');
  await useSeed(page, 3);
  await clickMoves(page, 1);
  await press(page, 'Check');
  await press(page, 'Check these rules');
  await seeText(page, '.check', 'searched all');
  expect(await page.locator('.violated').count()).toBe(0);
  await press(page, 'Rulings');
  await press(page, 'Use as-written');
  const before = await tally(page);
  await press(page, 'Check');
  await press(page, 'Check these rules');
  await seeText(page, '.notice', 'A counterexample to no-stuck-state');
  await seeText(page, '.status', 'nobody can move');
  await page.reload();
  await press(page, 'New game');
  await press(page, 'Back to the game before');
  expect(await tally(page)).toBe(before);
});

test('"Show me where this matters" loads the game that compare finds', async () => {
  const page = await visit('#game=doubledore');
  await press(page, 'Rulings');
  await page.locator('[data-ruling=ace-rank]').getByRole('button').click();
  await seeText(page, '.notice', 'Here ace-rank matters');
  const { length } = cli(['compare', 'doubledore', 'ace-rank', '--scope', 'tiny', '--json']).json().trace.moves;
  expect(await tally(page)).toBe(`${length} of ${length}`);
});

test('a position is built by clicking, and each reading answers a question about it', async () => {
  const page = await visit('#game=doubledore');
  await press(page, 'Set up a position');
  await press(page, 'Clear the table');
  const cards = { 'P1.book': ['sock A♠', 'spell 9'], 'P1.monster': ['monster 7'], 'P2.book': ['spell 4'] };
  for (const [name, held] of Object.entries(cards)) {
    await press(page, name);
    for (const card of held) await press(page, `Add ${card}`);
  }
  for (const name of ['P1.dungeon', 'P2.dungeon']) {
    await press(page, name);
    await press(page, 'Add unseen');
  }
  await press(page, 'Use this position');
  await page.getByLabel('A move to ask about').fill('P1 casts AS');
  await page.keyboard.press('Enter');
  await seeText(page, '.verdict caption', 'sock-casting');
  const folder = scratchFolder();
  const files = [
    '--from',
    await save(page, 'this position', folder),
    '--house',
    await save(page, 'the house rules', folder),
  ];
  expect(cli(['position', 'doubledore', ...files]).stdout).toContain('P1 casts spell 9 on monster 7');
});

test('several equal cards are picked one by one', async () => {
  const page = await visit('#game=doodle-duel');
  await useSeed(page, 3);
  await clickMoves(page, 1);
  const doodles = zone(page, 'P1.hand').getByRole('button', { name: 'P1 Doodle', pressed: false });
  await doodles.first().click();
  await doodles.first().click();
  expect(await page.locator('.picked').count()).toBe(2);
  await press(page, 'P1 lays Doodle, Doodle face down');
  await press(page, 'Log');
  await seeText(page, '.log li', 'P1 lays Doodle, Doodle face down');
});

test("a seat's page names no card of another hand", async () => {
  const page = await atPosition('dungeon-daycare');
  expect(await page.content()).toContain('troll');
  await page.getByLabel('View as').selectOption('P1');
  await zone(page, 'P2.hand').locator('.back').first().waitFor();
  expect(await page.content()).not.toContain('troll');
});

test('chance can be picked, and a move undone and redone', async () => {
  const page = await atPosition('doubledore');
  await press(page, 'Players');
  await page.getByLabel('I pick every card').check();
  await press(page, 'P2.dungeon');
  await page.getByRole('button', { name: 'P2 flips monster Q' }).click();
  await press(page, 'Log');
  await press(page, 'Undo');
  expect(await zone(page, 'P2.monster').locator('.title').count()).toBe(0);
  await press(page, 'Redo');
  expect(await zone(page, 'P2.monster').locator('.title').textContent()).toBe('Q');
});

test('a reload, a link, a bad link and a bad file all keep the game', async () => {
  const page = await visit('#game=dark-cults');
  await useSeed(page, 3);
  await clickMoves(page, 3);
  await page.locator('.choices button.move').first().waitFor();
  const shown = async (on) => [await tally(on), await on.locator('.felt').textContent()];
  const before = await shown(page);
  await page.reload();
  expect(await shown(page)).toEqual(before);
  await press(page, 'Files');
  await press(page, 'Make a link');
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  expect(await shown(await visit(link))).toEqual(before);
  await page.goto(link.slice(0, -40));
  await seeText(page, '[role=alert]', 'damaged or cut short');
  await openFile(page, { name: 'x.yaml', mimeType: 'text/plain', buffer: Buffer.from('game: <b>chess</b>') });
  await seeText(page, '[role=alert]', 'Unknown game "<b>chess</b>"');
  expect(await shown(page)).toEqual(before);
});

test('it fits a phone, and is played from the keyboard', async () => {
  for (const game of GAMES) {
    const page = await visit(`#game=${game}`, { width: 360, height: 740 });
    await page.locator('.choices button.move').first().focus();
    const before = await tally(page);
    await page.keyboard.press('Enter');
    await expect.poll(() => tally(page)).not.toBe(before);
    await page.waitForFunction(() => document.activeElement.closest('.moves'));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  }
});

test("the table command serves a user's game on loopback", async () => {
  const server = spawn(process.execPath, [BIN, 'table', '--port', '0', '--config', 'examples/rules-lawyer.config.ts'], {
    cwd: ROOT,
  });
  onTestFinished(() => server.kill());
  const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(String(await once(server.stdout, 'data')));
  const page = await visit(address);
  await press(page, 'Players');
  await page.getByLabel('is played by').first().selectOption('random');
  await seeText(page, '.status', 'The game is over');
  expect(cli(['table', '--port', new URL(address).port])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('in use'),
  });
});
