import pc from 'picocolors';
import type { Settings } from '../model/settings.ts';
import { happeningsOf, percent } from '../position/differences.ts';
import type { Dispute, Explanation, Opinion } from '../position/explain.ts';
import type { Survey } from '../position/survey.ts';
import type { Game } from '../spec/game.ts';
import { formatChangedRulings } from './run.ts';
import { formatResult, formatTable } from './story.ts';
import { counted, indent } from './words.ts';

const MAX_LISTED = 12;

function firstOf(lines: readonly string[]): string[] {
  const more = lines.length - MAX_LISTED;
  return more > 1 ? [...lines.slice(0, MAX_LISTED), `and ${more} more`] : [...lines];
}

export function formatHeading(game: Game, { scope, rulings }: Settings, { state }: Survey): string[] {
  return [`${pc.bold(`${game.title}, ${scope}`)}: play stands at ${state}`, ...formatChangedRulings(game, rulings)];
}

export function formatSurvey({ shown, result, seats, topFirst, legalMoves }: Survey): string[] {
  const isInOrder = (name: string): boolean => topFirst.includes(name) && new Set(shown[name] as string[]).size > 1;
  const table = Object.entries(shown).map(([name, label]) => [isInOrder(name) ? `${name} (top first)` : name, label]);
  const moves = legalMoves.length > 0 ? ['The legal moves:', ...indent(legalMoves)] : ['Nobody can move.'];
  return [
    'The table:',
    ...indent(formatTable(Object.fromEntries(table))),
    ...(result ? [formatResult(result, seats)] : moves),
  ];
}

function formatOpinion({ reading, meaning, inForce, legal, says }: Opinion, { decides }: Dispute): string[] {
  const ofResult = says.length > 0 ? 'another result' : 'the same result';
  const ofLegality = legal ? pc.green('legal') : pc.red('not legal');
  const verdict =
    legal === undefined ? 'cannot say' : decides === 'legality' || inForce || !legal ? ofLegality : ofResult;
  return [
    `${reading}${inForce ? ' (in force)' : ''}: ${verdict}. ${pc.dim(meaning)}`,
    ...(inForce ? [] : indent(says, 4)),
  ];
}

function formatEffects({ effects, seats }: Explanation): string[] {
  if (effects.length > 1) {
    const outcomes = effects.map(({ text, chance }) => `${percent(chance).padStart(5)}  ${text}`);
    return [
      `Chance brings one of ${counted(effects.length, 'outcome')}. Name one to see what it does:`,
      ...indent(firstOf(outcomes)),
    ];
  }
  return effects.flatMap((effect) => [
    ...(effect.chance < 1 ? [`The chance of this outcome is ${percent(effect.chance)}.`] : []),
    ...happeningsOf(effect, seats),
  ]);
}

export function formatExplanation(explanation: Explanation): string[] {
  const { text, legal, reasons, clauses, rulings, agreed, legalMoves } = explanation;
  return [
    `${pc.bold(legal ? pc.green('LEGAL') : pc.red('NOT LEGAL'))}  ${text}`,
    ...indent([...reasons, ...formatEffects(explanation)]),
    ...(clauses.length > 0
      ? ['By the rules:', ...indent(clauses.map((clause) => `${clause.id}  ${clause.text}`))]
      : []),
    ...rulings.flatMap((dispute) => [
      `The ruling ${pc.bold(dispute.id)} decides ${dispute.decides === 'legality' ? 'whether it is legal' : 'what follows'}. ${dispute.question}`,
      ...indent(dispute.readings.flatMap((opinion) => formatOpinion(opinion, dispute))),
    ]),
    ...(rulings.length + agreed.length === 0 ? ['No ruling bears on it.'] : []),
    ...(agreed.length > 0 ? [`Rulings that make no difference here: ${agreed.join(', ')}`] : []),
    ...(legal || legalMoves.length === 0 ? [] : ['The legal moves:', ...indent(firstOf(legalMoves))]),
  ];
}
