import pc from 'picocolors';
import { listClaims } from '../check/claims.ts';
import { wordsOf } from '../matrix/combination.ts';
import { groupConflicts } from '../matrix/matrix.ts';
import type { Conflict, Matrix } from '../matrix/merge.ts';
import type { Game } from '../spec/game.ts';
import { formatParagraph } from './columns.ts';
import { formatChangedRulings, STOPS } from './run.ts';
import { counted, indent } from './words.ts';

const EXTENTS: Record<Matrix['extent'], string> = {
  singles: 'each reading alone',
  pairs: 'each reading alone, and each pair',
  all: 'each reading alone, each pair, and every combination of the core rulings',
};

function formatCoverage({ complete, consistent, broken, unfinished, stops, missingJobs }: Matrix): string[] {
  const count = (number: number): string => number.toLocaleString('en');
  const reasons = [
    ...stops.map((stop) => STOPS[stop]),
    ...(missingJobs.length > 0 ? [`${counted(missingJobs.length, 'part')} did not run`] : []),
  ];
  return [
    `${count(consistent)} consistent, ${count(broken)} with a broken claim, ${count(unfinished)} unfinished.`,
    ...(complete
      ? []
      : [pc.yellow(`Unfinished: ${reasons.join(', and ')}. There may be more conflicts, or smaller ones.`)]),
  ];
}

function formatGroup(group: readonly Conflict[], sentences: ReadonlyMap<string, string>): string[] {
  const name = wordsOf(group[0].readings).join(' + ');
  const lines = group.flatMap(({ claim, trace, mendedBy }) => [
    `${pc.red(claim)}${trace ? `, in ${counted(trace.moves.length, 'move')}` : ''}: ${pc.dim(sentences.get(claim))}`,
    ...(mendedBy.length > 0 ? indent(formatParagraph(`Mended, in this scope, by ${mendedBy.join(' or ')}`)) : []),
  ]);
  return name === '' ? lines : [pc.bold(name), ...indent(lines)];
}

/** A matrix as its minimal conflicts. `commandFor` gives the command that shows a conflict's game. */
export function formatMatrix(game: Game, matrix: Matrix, commandFor: (conflict: Conflict) => string): string[] {
  const { scope, extent, combinations, conflicts, idleRulings, complete } = matrix;
  const sentences = new Map(listClaims(game).map(({ id, sentence }) => [id, sentence]));
  const groups = groupConflicts(conflicts);
  const section = (title: string, fewest: number, most: number): string[] => {
    const own = groups.filter(
      ([{ readings }]) => wordsOf(readings).length >= fewest && wordsOf(readings).length <= most,
    );
    return own.length > 0 ? ['', title, ...indent(own.flatMap((group) => formatGroup(group, sentences)))] : [];
  };
  const together = section('These break a claim together, although no part of them breaks it:', 2, Infinity);
  const shown = conflictToShow(matrix);
  return [
    `${pc.bold(`${game.title}, ${scope}`)}: ${counted(combinations, 'combination')} (${EXTENTS[extent]})`,
    ...indent([...formatChangedRulings(game, matrix.settings.rulings), ...formatCoverage(matrix)]),
    ...section('The readings in force break these claims:', 0, 0),
    ...section('These readings break a claim alone:', 1, 1),
    ...together,
    ...(together.length === 0 && complete ? ['', 'No readings that keep a claim alone break it together.'] : []),
    ...(idleRulings.length > 0
      ? [
          '',
          ...formatParagraph(
            `This scope says nothing of these, whose readings never disagree in it: ${idleRulings.join(', ')}.`,
          ),
        ]
      : []),
    ...(shown ? ['', `To see a game, name its readings and claim: ${commandFor(shown)}`] : []),
  ];
}

/** The first conflict between readings, or else the first of any size. */
export function conflictToShow({ conflicts }: Matrix): Conflict | undefined {
  return conflicts.find(({ readings }) => Object.keys(readings).length > 1) ?? conflicts[0];
}
