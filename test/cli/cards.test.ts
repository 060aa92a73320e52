import { appendFileSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkSettings } from '../../engine/check/check.ts';
import { outcomeOf } from '../../engine/check/outcome.ts';
import { planCheck } from '../../engine/check/plan.ts';
import { reportOnCards } from '../../engine/check/played.ts';
import { resolveSettings } from '../../engine/model/settings.ts';
import { cli } from '../support/cli.ts';
import { sheet, sheetGame } from '../support/sheet-game.ts';
import { expectRefusal, onToys, scratchFile } from '../support/toy-cli.ts';

const HEADER = 'name,copies,hit-points,mood,flavour\n';
const card = (name, rest) => ({ name, copies: 1, hitPoints: 0, mood: 'keen', flavour: '', ...rest });

test('the sheet goes to standard output, and its note and columns to standard error', () => {
  const { status, stdout, stderr } = onToys('cards imps');
  expect(stdout).toMatch(new RegExp(`^${HEADER}Imp,2,1,keen,.*\nOgre,1,-2,keen,\n$`));
  expect(stderr).toMatch(/^Made-up cards\.\nColumns:\n {2}copies: How many there are/);
  expect(status).toBe(0);
});

test('an edited sheet is checked, with a trial of each new card, and is never written over', () => {
  const file = scratchFile('cards.csv');
  onToys('cards imps --save', file);
  appendFileSync(file, 'Elf,1,0,keen,\nMouse,1,0,shy,\n');
  const { status, stdout } = onToys('check imps --cards', file);
  expect(stdout).toMatch(/^Cards: Made-up cards\./);
  expect([...stdout.matchAll(/^Imps, (\S+): (?:searched all|sampled)/gm)].map(([, scope]) => scope)).toEqual([
    'small',
    'printed',
    'trial:Elf',
    'trial:Mouse',
  ]);
  expect(stdout).toContain('Never played, in a trial or in 500 random games: Mouse\n');
  expect(status).toBe(0);
  expectRefusal(onToys('cards imps --save', file), /already exists/);
  expect(readFileSync(file, 'utf8')).toContain('Mouse');
});

test("a card that breaks a claim only in its trial is found, and the trial's command and trace repeat it", () => {
  const file = scratchFile('cards.csv', `${HEADER}Elf,1,0,keen,\nTitan,0,9,keen,\n`);
  const trace = scratchFile('game.json');
  const { status, stdout } = onToys('check imps --cards', file, '--save', trace);
  expect(stdout).toContain('1. P1 plays Titan');
  expect(stdout).toContain('Skipped imps, small: It deals Imp, which the sheet does not have.');
  expect(stdout).toContain('Played in their trials, but never in 500 random games: Titan');
  expect(stdout).not.toContain('Made-up');
  expect(status).toBe(1);
  expect(cli(/Repeat: (?:rules-lawyer|npm start --) (.*)/.exec(stdout)[1].split(' ')).status).toBe(1);
  expect(onToys('replay', trace).status).toBe(1);
});

test('a bad row, or a game with no sheet, gets one line', () => {
  const file = scratchFile('cards.csv', `${HEADER}Elf,1,0,glum,\n`);
  expectRefusal(onToys('check imps --cards', file), /cards\.csv, line 2, column D: mood cannot be "glum"/);
  expectRefusal(onToys('cards ladder'), /ladder has no card sheet/);
});

test('a changed card has a trial, and an unchanged one has none', () => {
  const { scopes } = planCheck(sheetGame(), { sheet: [sheet.rows[0], { ...sheet.rows[1], hitPoints: 3 }] });
  expect(scopes.map(({ scope }) => scope)).toEqual(['small', 'printed', 'trial:Ogre']);
  expect(scopes[2]).toMatchObject({ dials: { turns: 1 }, cards: [{ name: 'Ogre', hitPoints: 3 }] });
});

test('a game that gives no trial has the card added to tiny', () => {
  const { scopes } = planCheck(sheetGame({ trial: undefined }), { sheet: [...sheet.rows, card('Elf')] });
  expect(scopes.at(-1).cards).toMatchObject([{ name: 'Imp', copies: 1 }, { name: 'Elf' }]);
});

test('a trial that cannot be dealt leaves the check unfinished', async () => {
  const game = sheetGame({ trial: () => ({ rows: [...'abcdef'].map((name) => card(name)) }) });
  const { scopes, skipped } = planCheck(game, { sheet: [...sheet.rows, card('Elf')] });
  expect(skipped).toMatchObject([{ scope: 'trial:Elf', reason: expect.stringContaining('too many kinds') }]);
  expect(outcomeOf([await checkSettings(game, scopes[0])], true, skipped).status).toBe(3);
});

test('a trial that never plays its card is named', async () => {
  const game = sheetGame({ trial: (_row, rows) => ({ rows: rows.slice(0, 1) }) });
  const request = { sheet: [...sheet.rows, card('Elf')] };
  const report = await reportOnCards(game, resolveSettings(game, request), planCheck(game, request).scopes, {
    games: 50,
    seed: 1,
  });
  expect(report).toMatchObject({ neverPlayed: [], notPlayedInTrial: ['Elf'] });
});
