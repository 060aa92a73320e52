import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { resolveRulings, resolveSettings } from '../../engine/model/settings.ts';
import { tryReadings } from '../../engine/rulings/breakage.ts';
import { listRulings } from '../../engine/rulings/catalogue.ts';
import { searchRulings } from '../../engine/rulings/search.ts';
import config from '../../rules-lawyer.config.ts';
import { cli, ROOT, scratchFolder } from '../support/cli.ts';
import { race } from '../support/race.ts';

describe('what each reading breaks', () => {
  const game = race();
  const breaksUnder = async (rulings, scopes, options) => {
    const settings = scopes.map((scope) => resolveSettings(game, { scope, rulings }));
    const breakage = await tryReadings(game, listRulings(game, settings[0].rulings), settings, options);
    const readings = breakage.rulings.flatMap(({ id, readings }) => readings.map((own) => [`${id}=${own.id}`, own]));
    return { ...breakage, of: Object.fromEntries(readings) };
  };

  test('each is tried with the other readings in force', async () => {
    const { of, complete } = await breaksUnder({ sight: 'covered' }, ['tiny']);
    expect(complete).toBe(true);
    expect(of['mark=lamp'].breaks).toEqual([{ claim: 'dark-win', scope: 'tiny' }]);
    expect(of['mark=note'].breaks).toEqual([]);
    expect(of['sight=covered']).toMatchObject({ inForce: true, isDefault: false, breaks: [] });
  });

  test('a sampled scope is tried on random games', async () => {
    const { of, trials } = await breaksUnder({}, ['printed'], { games: 3, claims: ['one-winner'] });
    expect(trials).toEqual([{ scope: 'printed', method: 'sample', games: 3, seed: 1 }]);
    expect(of['victor=nobody'].breaks).toEqual([{ claim: 'one-winner', scope: 'printed' }]);
    expect(of['victor=rival'].breaks).toEqual([]);
  });

  test('a search that is cut short is no clean bill', async () => {
    const { of, complete } = await breaksUnder({}, ['tiny'], { maxStates: 2 });
    expect([complete, of['victor=nobody'].unfinished]).toEqual([false, ['tiny']]);
  });
});

describe('searching by dispute', () => {
  const find = (id, words) => {
    const game = config.games.find((own) => own.id === id);
    return searchRulings(listRulings(game, resolveRulings(game, {})), words).map((ruling) => ruling.id);
  };

  test.each([
    ['dungeon-daycare', 'who owns a kid that fled?', 'control'],
    ['doubledore', 'are ACES high', 'ace-rank'],
    ['doubledore', 'do we shufle the discard', 'refill-order'],
    ['dark-cults', 'can I see my partner’s hand', 'hand-visibility'],
    ['doodle-duel', 'how many times can I attack in a turn', 'attacks-per-turn'],
  ])('%s, "%s" finds %s first', (game, words, ruling) => {
    expect(find(game, words)[0]).toBe(ruling);
  });

  test('a dispute in other words than the ruling has still lists it', () => {
    expect(find('dungeon-daycare', 'a kid ran out of the room')).toContain('edge');
  });

  test.each(['who is the banana', '', '?!', '__proto__ constructor'])('"%s" finds nothing', (words) => {
    expect(find('doubledore', words)).toEqual([]);
  });
});

describe('the command', () => {
  test.each(config.games)('$id: every reading has the file and line on which it is written', ({ id }) => {
    const { rulings } = cli(['rulings', id, '--json', '--depth', '0']).json();
    for (const reading of rulings.flatMap(({ readings }) => readings)) {
      const line = readFileSync(join(ROOT, reading.file), 'utf8').split('\n')[reading.line - 1];
      expect(line.trim()).toBe(`${reading.code},`);
      expect(reading.code).toMatch(new RegExp(`^'?${reading.id}'?: `));
    }
  });

  test("a reading in a user's own file is found there, however many lines it takes", () => {
    const folder = scratchFolder();
    const lines = [
      `import { race } from ${JSON.stringify(join(ROOT, 'test/support/race.ts'))};`,
      'const game = race();',
      'game.rulings.victor.readings = {',
      '  mover: ({ me }) => {',
      '    return me;',
      '  },',
      '};',
      'export default { games: [game] };',
    ];
    writeFileSync(join(folder, 'mine.mts'), lines.join('\r\n'));
    const { json } = cli(['rulings', 'race', 'victor', '--config', 'mine.mts', '--json', '--games', '1'], {
      cwd: folder,
    });
    expect(json().rulings[0].readings).toMatchObject([
      { file: 'mine.mts', line: 4, code: 'mover: ({ me }) => {\n  return me;\n}' },
    ]);
  });

  test('one ruling is shown with its source, its clauses and what it breaks', () => {
    const { status, stdout } = cli(['rulings', 'doubledore', 'ace-rank', '--scope', 'tiny']);
    expect(status).toBe(0);
    expect(stdout).toContain('Our choice: low.');
    expect(stdout).toContain('DD-19: A spell of higher rank');
    expect(stdout).toMatch(
      /high: \(\) => 14 {2}\/\/ rulings\/doubledore\/rulings.ts:\d+\n +Breaks socks-survive \(in tiny\)/,
    );
  });
});
