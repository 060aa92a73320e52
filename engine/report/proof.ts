import pc from 'picocolors';
import type { StateValue } from 'xstate';
import type { Outcome } from '../check/outcome.ts';
import { CLAIM_FAILS } from '../prove/course.ts';
import { type Gap, TOO_MANY_CASES } from '../prove/gap.ts';
import type { ProofResult, ProofRun } from '../prove/run.ts';
import type { Game } from '../spec/game.ts';
import { formatChangedRulings, formatOutcome, formatVerdict } from './run.ts';
import { counted, indent } from './words.ts';

/** One game's verdicts, with what each proof rests on. */
export function formatProofRun(game: Game, { scope, settings, claims, cases, seconds }: ProofRun): string[] {
  const idWidth = Math.max(0, ...claims.map(({ id }) => id.length));
  return [
    `${pc.bold(`${game.title}, ${scope}`)}: induction over ${counted(cases, 'case')} in ${seconds.toFixed(1)} s`,
    ...indent([
      ...formatChangedRulings(game, settings.rulings),
      ...claims.flatMap(({ verdict, id, sentence, restsOn = [] }) => [
        `${formatVerdict(verdict)} ${id.padEnd(idWidth)}  ${pc.dim(sentence)}`,
        ...indent(restsOn.length > 0 ? [`rests on ${restsOn.join(', ')}`] : [], 13),
      ]),
    ]),
  ];
}

/** The table and move at which a proof gave out, and what might mend it. */
export function formatGap({ id, sentence, gap }: ProofResult): string[] {
  if (!gap) return [];
  const { state, table = [], move, mover = 'Chance', actions = [], reason } = gap;
  const carried = [move?.choice ?? [], move?.outcome ?? []].flat(2).join(', ');
  return [
    `${pc.yellow(pc.bold('UNPROVED'))} ${id}: ${sentence}`,
    ...indent([
      ...(state === undefined
        ? []
        : [`In ${statesIn(state).join(' and ')}${table.length > 0 ? ', on a table where:' : ''}`]),
      ...indent(table),
      ...(move ? [`${mover} moves: ${`${move.type} ${carried}`.trim()}`] : []),
      ...(actions.length > 0 ? [`That runs: ${actions.join(', ')}`] : []),
      pc.bold(`No proof, because ${reason}.`),
      ...hintsFor(gap),
    ]),
  ];
}

function hintsFor({ reason, needs, about = [] }: Gap): string[] {
  if (needs) return [`A proof could rest on ${needs.join(' and ')}, but no proof of that was found.`];
  if (reason === TOO_MANY_CASES) return ['Raise --max-cases, or have the rules read less at once: see docs/proofs.md.'];
  if (reason !== CLAIM_FAILS && about.length === 0) return [];
  const subject = about.length > 0 ? ` about ${about.join(' or ')}` : '';
  return [`No game was found that does this. If none can, add a helper claim${subject} that rules the table out.`];
}

function statesIn(value: StateValue | undefined): string[] {
  if (typeof value !== 'object') return [`${value}`];
  return Object.entries(value).flatMap(([key, inner]) =>
    Object.keys(inner ?? {}).length === 0 ? [key] : statesIn(inner).map((path) => `${key}.${path}`),
  );
}

export function formatProofOutcome(runs: readonly ProofRun[], outcome: Outcome): string[] {
  if (outcome.status === 1) return formatOutcome(runs, outcome);
  const claims = runs.flatMap((run) => run.claims.map(({ id, verdict }) => ({ name: `${run.game} ${id}`, verdict })));
  const open = claims.filter(({ verdict }) => verdict !== 'proved').map(({ name }) => name);
  if (open.length === 0) return [pc.green(`Proved ${counted(claims.length, 'claim')}.`)];
  return [pc.yellow(`Not proved, and not found false: ${open.join(', ')}`)];
}
