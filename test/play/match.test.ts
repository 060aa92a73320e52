import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parsePosition } from '../../engine/files/position-file.ts';
import { printTrace } from '../../engine/files/trace-file.ts';
import { resolveSettings } from '../../engine/model/settings.ts';
import { nextUnattended, withLuck } from '../../engine/play/autoplay.ts';
import { draftOf, readDraft } from '../../engine/play/draft.ts';
import { explainAt } from '../../engine/play/explain.ts';
import { Match } from '../../engine/play/match.ts';
import { openFile } from '../../engine/play/open.ts';
import { withRules } from '../../engine/play/request.ts';
import { linkTo, newSitting, parseLink } from '../../engine/play/sitting.ts';
import { targetsOf } from '../../engine/play/targets.ts';
import { traceOf } from '../../engine/replay/trace.ts';
import { viewOf } from '../../engine/views/view.ts';
import config from '../../rules-lawyer.config.ts';

const { games } = config;
const gameOf = (id) => games.find((game) => game.id === id);
const atSample = (game) =>
  new Match(game, parsePosition(game, readFileSync(`docs/positions/${game.id}.yaml`, 'utf8'), 'sample').settings);

function playOut(game, moves, players = ['random', 'random', 'random']) {
  const match = new Match(game, resolveSettings(game));
  for (let at = 0; at < moves; at++) {
    const option = nextUnattended(match, at, { players, seed: 5 });
    if (!option) break;
    match.play(withLuck(option, 5, at));
  }
  return match;
}

describe.each(games)('$id', (game) => {
  test('a seed gives one game, which a link and a file both keep', () => {
    const { moves, settings } = playOut(game, 25);
    expect(playOut(game, 25).moves).toEqual(moves);
    const sitting = { ...newSitting(game, settings, 5), trace: traceOf(game, settings, moves), cursor: 7 };
    expect(parseLink(games, linkTo(sitting))).toEqual(sitting);
    expect(openFile(games, games[0], printTrace(sitting.trace), 'a.json').sitting.trace).toEqual(sitting.trace);
  });

  test('the draft of a position in play reads back as the same table', () => {
    for (const moves of [18, 31]) {
      const match = playOut(game, moves);
      const before = viewOf(match.show(match.length), undefined);
      const { settings } = readDraft(match.referee, draftOf(match, match.length));
      expect(viewOf(new Match(game, settings).show(0), undefined)).toEqual(before);
    }
  });
});

test('policies wait for a person, and no option names what chance will bring', () => {
  const match = playOut(gameOf('doubledore'), 99, ['person']);
  const names = match.legalOptions(match.length).map((option) => match.name(match.length, option));
  expect(match.length).toBe(6);
  expect(names).toEqual(['P1: flip', 'P2: flip']);
});

test('a move is pointed out by its card and its place', () => {
  const match = atSample(gameOf('dungeon-daycare'));
  const option = match.optionFor(0, { type: 'PLACE', seat: 0, choice: ['goblin', 'a2'] });
  expect(targetsOf(match, 0, [option])).toEqual([['P1.hand/goblin', 'room.a2.stack']]);
});

test('a seat that asks about a draw is not told what the pile holds', () => {
  const match = atSample(gameOf('doubledore'));
  const flip = { type: 'FLIP', seat: 1 };
  expect(JSON.stringify(explainAt(match, 0, flip, undefined))).toContain('monster Q');
  expect(JSON.stringify(explainAt(match, 0, flip, 1))).not.toContain('monster Q');
});

test('a position is refused under dials that it does not fit', () => {
  const { game, settings } = atSample(gameOf('doubledore'));
  expect(withRules(game, settings, { dials: { 'refill-count': 2 } }).from).toEqual(settings.from);
  expect(() => withRules(game, settings, { dials: { ranks: 8 } })).toThrow(/spell 9/);
});

test('a saved game that the rules refuse, and a damaged link, each name the cause', () => {
  const trace = traceOf(games[0], resolveSettings(games[0]), [{ type: 'FLIP', seat: 0 }]);
  expect(() => openFile(games, games[0], printTrace(trace), 'a.json')).toThrow(/a.json does not fit the rules: move 1/);
  for (const link of ['#table=', '#table=%', '#table=hello']) expect(() => parseLink(games, link)).toThrow(/damaged/);
});
