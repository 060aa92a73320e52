import { mapBoth } from '../../compare/sides.ts';
import { replay } from '../../replay/replay.ts';
import { rowOf } from '../../report/comparison.ts';
import { counted } from '../../report/words.ts';
import type { RulingEntry } from '../../rulings/catalogue.ts';
import type { Counterexample } from '../facts/counterexamples.ts';
import { EXAMPLE_GAMES, EXAMPLE_STATES, type Example } from '../facts/examples.ts';
import { bullets, code, codes, link, section, table, text } from '../markdown.ts';
import { hasGrid, tablesGraph } from '../pictures/table.ts';
import { commandBlock, movesOf, PAGES, type Press, scopeInWords } from './press.ts';

const MOST_DIFFERENCES = 8;

export const ABOUT_EXAMPLES =
  'Each example is a shortest game that another reading changes, in the first scope that shows one. ' +
  `A search stops at ${counted(EXAMPLE_STATES, 'state')}, and the real game is sampled ${EXAMPLE_GAMES} times.`;

/** One ruling: its question, readings and example. */
export function rulingSection(
  press: Press,
  ruling: RulingEntry,
  example: Example | undefined,
  counterexamples: readonly Counterexample[],
): string[] {
  const { id, question, clauses, readings, notModelled, stated, why } = ruling;
  const listed = readings.map((reading) => {
    const name = `${id}=${reading.id}`;
    const broken = counterexamples.find((own) => own.name === name)?.broken.map((claim) => claim.id);
    const breaks = broken ? ` It ${link(`breaks ${codes(broken)}`, PAGES.counterexamples, name)}.` : '';
    return `${code(reading.id)}${reading.inForce ? ' **(in force)**' : ''}: ${text(reading.meaning)}${breaks}`;
  });
  return section(
    id,
    `**${text(question)}**`,
    clauses.map((clause) => `> **${text(clause.id)}** ${text(clause.text)}`).join('\n>\n'),
    bullets([...listed, ...notModelled.map((own) => `${code(own.id)} is not modelled. ${text(own.reason)}`)]),
    `${stated ? 'The text chooses' : 'The default is'} ${code(ruling.default)}. ${text(why)}`,
    ...(example ? exampleBlocks(press, id, example) : readings.length > 1 ? withoutExample(press, id) : []),
  );
}

function withoutExample(press: Press, id: string): string[] {
  return [
    'No game within these limits tells the readings apart. This looks further:',
    commandBlock(press, 'compare', [id]),
  ];
}

function exampleBlocks(press: Press, id: string, { readings, comparison }: Example): string[] {
  const { game } = press;
  const { traces, differences = [], method, scope } = comparison;
  if (!traces) return [];
  const stories = mapBoth(traces, (trace) => replay(game, trace, { asksIfDoomed: false, namesRulings: false }));
  const { length } = stories[0].steps;
  const seats = mapBoth(stories, (story) => story.seats);
  const rows = differences.map((difference) => rowOf(difference, seats).map(text));
  const kind = method === 'sample' ? 'A sampled game, shrunk to' : 'A shortest game, of';
  const panels = mapBoth(stories, ({ position }, side) => ({
    caption: `Under ${readings[side]}`,
    settings: traces[side],
    table: position.table,
  }));
  const isAlike = differences.every(({ aspect }) => aspect !== 'table');
  const graph = (): string[] =>
    tablesGraph(game, isAlike ? [{ ...panels[0], caption: 'Under either reading' }] : panels);
  return [
    `**Example.** ${length > 0 ? `${kind} ${counted(length, 'move')},` : 'Before any move'} in ${scopeInWords(press, scope)}:`,
    movesOf(stories[0]),
    table(['Then', ...readings.map((reading) => `Under ${code(reading)}`)], rows.slice(0, MOST_DIFFERENCES)),
    rows.length > MOST_DIFFERENCES
      ? `That leaves out ${counted(rows.length - MOST_DIFFERENCES, 'more difference')}.`
      : '',
    // A list of moves is hard to follow on a grid.
    length > 0 && hasGrid(game, traces[0])
      ? press.picture(`example ${id}`, `The table in the example of ${id}`, graph)
      : '',
  ];
}
