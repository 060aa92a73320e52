import pc from 'picocolors';
import type { Breakage, Trial, TriedReading, TriedRuling } from '../rulings/breakage.ts';
import { formatParagraph } from './columns.ts';
import { counted, indent } from './words.ts';

function formatTrial({ scope, method, games = 0, seed }: Trial): string {
  return method === 'search' ? `a search of ${scope}` : `${counted(games, 'random game')} of ${scope} (seed ${seed})`;
}

function formatBreaks({ breaks, unfinished }: TriedReading): string[] {
  const scopes = [...new Set(breaks.map(({ scope }) => scope))];
  const claimsIn = (scope: string): string[] => breaks.filter((own) => own.scope === scope).map(({ claim }) => claim);
  return [
    ...scopes.map((scope) => pc.red(`Breaks ${claimsIn(scope).join(', ')} (in ${scope})`)),
    ...(unfinished.length > 0 ? [pc.yellow(`Unfinished in ${unfinished.join(', ')}`)] : []),
    ...(breaks.length + unfinished.length === 0 ? [pc.green('Breaks no claim')] : []),
  ];
}

function formatReading(reading: TriedReading): string[] {
  const { id, meaning, isDefault, inForce, file, line, code } = reading;
  const standing = isDefault ? ' (default)' : inForce ? ' (in force)' : '';
  return [
    `${inForce ? '*' : '-'} ${pc.bold(id)}${standing}: ${meaning}`,
    ...indent(
      [...(code === undefined ? [] : `${code}  // ${file}:${line}`.split('\n').map(pc.dim)), ...formatBreaks(reading)],
      4,
    ),
  ];
}

function formatRuling(ruling: TriedRuling, quotesClauses: boolean): string[] {
  const { id, question, core, stated, why, clauses, readings, notModelled } = ruling;
  const cited = clauses.length > 0 ? [`Clauses: ${clauses.map((clause) => clause.id).join(', ')}`] : [];
  return [
    `${pc.bold(id)}${core ? ' (core)' : ''}: ${question}`,
    ...indent([
      ...formatParagraph(`${stated ? 'From the text' : 'Our choice'}: ${ruling.default}. ${why}`),
      ...(quotesClauses ? clauses.flatMap((clause) => formatParagraph(`${clause.id}: ${clause.text}`)) : cited),
      ...readings.flatMap(formatReading),
      ...notModelled.flatMap((reading) => formatParagraph(`- ${reading.id} is not modelled. ${reading.reason}`)),
    ]),
  ];
}

/** Some rulings with their readings, and the scopes in which those were tried. */
export function formatRulings({ rulings, trials }: Breakage, quotesClauses: boolean): string[] {
  return [
    ...rulings.flatMap((ruling) => [...formatRuling(ruling, quotesClauses), '']),
    ...formatParagraph(
      `* marks the readings in force. Each reading was tried with the others in force, by ${trials.map(formatTrial).join(', and ')}.`,
    ),
  ];
}
