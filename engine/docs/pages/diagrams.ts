import { counted } from '../../report/words.ts';
import { chartAsMermaid } from '../chart/mermaid.ts';
import type { Part } from '../chart/parts.ts';
import { FLOW_STATES, type Flow } from '../facts/survey.ts';
import { bullets, fenced, section } from '../markdown.ts';
import { cardFlowGraph } from '../pictures/card-flow.ts';
import { chartGraph } from '../pictures/statechart.ts';
import type { Press } from './press.ts';

const headingOf = ({ path }: Part): string => path.join(' › ') || 'The whole game';

const LABELS = [
  'A word in capitals is a move. A transition with no move is taken as soon as its `[guard]` is true, and numbered ones are tried in order.',
  '`/` begins its actions, and `§` the rulings that it consults. One marked `ruling=reading` is taken only under such a reading.',
  'What is written inside a state happens without leaving it.',
  'Regions that are alike but for their seat are drawn once.',
];

export function diagramSections(press: Press, parts: readonly Part[], flows: readonly Flow[]): string[] {
  const charts = parts.flatMap((part) => {
    const title = part.path.at(-1) ?? press.game.title;
    const name = ['chart', ...part.path].join(' ');
    return section(
      headingOf(part),
      press.picture(name, `The statechart of ${title}`, (length) => chartGraph(part, title, length)),
    );
  });
  const shapes =
    'A state with a thick border has its own diagram, which labels the arrows that leave it. A dashed one is in another diagram, and a green one ends its part of the game.';
  return [
    bullets([...LABELS, shapes]),
    ...charts,
    ...(flows.length === 0
      ? []
      : section(
          'Where the cards go',
          `These are the ways that cards went under the rules in force, in searches of up to ${counted(FLOW_STATES, 'state')} ` +
            'and in random games. Each arrow names the actions that moved them. Each seat has the blue zones, and the yellow ones are shared.',
          press.picture('card-flow', 'The flow of cards between zones', (length) => cardFlowGraph(flows, length)),
        )),
  ];
}

export function mermaidSections(parts: readonly Part[]): string[] {
  return [
    bullets([...LABELS, 'A state that ends in … has its own diagram, which labels the arrows that leave it.']),
    ...parts.flatMap((part) => section(headingOf(part), fenced('mermaid', chartAsMermaid(part)))),
  ];
}
