import { JSDOM } from 'jsdom';
import { describe, expect, test, vi } from 'vitest';
import { Labeller } from '../../engine/docs/chart/labels.ts';
import { chartAsMermaid } from '../../engine/docs/chart/mermaid.ts';
import { outlineOf, statesIn } from '../../engine/docs/chart/outline.ts';
import { partsOf } from '../../engine/docs/chart/parts.ts';
import { editionOf } from '../../engine/docs/facts/edition.ts';
import { survey } from '../../engine/docs/facts/survey.ts';
import { doubledore } from '../../games/doubledore.ts';
import config from '../../rules-lawyer.config.ts';
import { toy } from '../support/toys.ts';
import { hostile } from './hostile.ts';

// Mermaid cleans its labels with the help of a DOM.
vi.stubGlobal('window', new JSDOM().window);
const { default: mermaid } = await import('mermaid');

const partsFor = (game) => partsOf(outlineOf(game), new Labeller(game, () => []));
const boxesIn = (box) => [box, ...box.children.flatMap(boxesIn)];

describe.each([...config.games, hostile].map((game) => [game.id, game]))('the statechart of %s', (_, game) => {
  const parts = partsFor(game);

  test('labels each transition exactly once', () => {
    const labels = parts.flatMap(({ frame, arrows }) => [...boxesIn(frame), ...arrows].flatMap((own) => own.labels));
    const transitions = statesIn(outlineOf(game)).flatMap((state) => state.transitions);
    const gist = ({ guard, actions }) => JSON.stringify([guard, actions]);
    const drawn = labels.filter(({ head }) => head !== 'entry' && head !== 'exit');
    expect(drawn.map(gist).sort()).toEqual(transitions.map(gist).sort());
  });

  test('is Mermaid that parses, with every name as text', async () => {
    for (const part of parts) {
      const source = chartAsMermaid(part);
      expect(await mermaid.parse(source)).toMatchObject({ diagramType: 'stateDiagram', warnings: [] });
      await expect(mermaid.parse(`${source}\ns0 --> --> {`)).rejects.toThrow();
      expect(source.match(/^ *s\d+ --> s\d+/gm) ?? []).toHaveLength(part.arrows.length);
      expect(source.replaceAll('<br>', '')).not.toMatch(/[<`$%&\\]|direction|\*b/);
    }
  });
});

test('seat regions are drawn once only if they are alike', () => {
  const region = (seat, guard) => ({
    meta: { seat },
    initial: 'ready',
    states: { ready: { on: { GO: { guard, target: 'gone' } } }, gone: { type: 'final' } },
  });
  const game = toy({
    seats: ['A', 'B', 'C'],
    moves: { GO: {} },
    guards: { may: () => true },
    chart: {
      initial: 'all',
      states: { all: { type: 'parallel', states: { A: region(0), B: region(1, 'may'), C: region(2) } } },
    },
  });
  expect(partsFor(game)[0].frame.children[0].children.map(({ name }) => name)).toEqual(['A, C', 'B']);
});

test('a survey finds rulings behind helpers, and the ways that cards go', () => {
  const { consultedBy, flows } = survey(editionOf(doubledore, {}));
  expect(consultedBy('guard isPerfect').toSorted()).toEqual(['ace-rank', 'face-ranks']);
  expect(consultedBy('move DEAL')).toEqual(['starting-socks']);
  expect(consultedBy('guard facesMonster')).toEqual([]);
  const intoDiscards = flows.filter(({ to }) => to?.name === 'discard');
  expect(new Set(intoDiscards.map(({ from, crosses }) => `${from.name} ${crosses}`))).toEqual(
    new Set(['book true', 'monster true']),
  );
});
