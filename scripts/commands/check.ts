import { type Command, Option } from 'commander';
import {
  type CheckOptions,
  type ClaimResult,
  checkSettings,
  DEFAULT_GAMES,
  DEFAULT_SEED,
  type Run,
  samplingOf,
} from '../../engine/check/check.ts';
import { selectClaims } from '../../engine/check/claims.ts';
import { outcomeOf } from '../../engine/check/outcome.ts';
import { cardOnTrial, planCheck, TRIAL_STATE_LIMIT } from '../../engine/check/plan.ts';
import type { CardReport } from '../../engine/check/played.ts';
import { resolveSettings, type Settings, type SettingsRequest } from '../../engine/model/settings.ts';
import {
  formatBriefly,
  formatOutcome,
  formatRun,
  formatSkipped,
  formatSummary,
  formatViolation,
} from '../../engine/report/run.ts';
import { formatCardReport, formatCardsNote } from '../../engine/report/sheet.ts';
import { partsOf } from '../../engine/search/jobs.ts';
import { InputError } from '../../engine/spec/errors.ts';
import type { Game } from '../../engine/spec/game.ts';
import { findGame, findGames, loadGames } from '../cli/config.ts';
import { addFlags, JOB_FLAGS, requestOf, SETTINGS_FLAGS, settingsWords } from '../cli/flags.ts';
import { saveTrace } from '../cli/save.ts';
import { commandLine, print, printJson, terminalControl } from '../cli/terminal.ts';
import { addCheckGateFlags, type GateFlags } from '../gate/flags.ts';
import { proofsFor } from '../jobs/check-proofs.ts';
import { runnerFor } from '../jobs/runner.ts';
import { searchAids } from '../workers/search-aids.ts';
import { showPosition } from './position.ts';

type CheckFlags = GateFlags & Pick<CheckOptions, 'engine'>;

export function addCommand(program: Command): void {
  const command = program
    .command('check', { isDefault: true })
    .description('Do the claims hold? Searches small and the focused scopes, and samples printed.')
    .argument('[game...]', 'the games to check (default: all)')
    .addOption(
      new Option('--engine <name>', 'search with the fast engine or with @xstate/graph').choices(['fast', 'graph']),
    )
    .action(check);
  addCheckGateFlags(command);
  addFlags(command, [
    ...SETTINGS_FLAGS,
    'move',
    'claim',
    'depth',
    'maxStates',
    ...JOB_FLAGS,
    'symmetry',
    'checkpoint',
    'checkpointEvery',
    'games',
    'seed',
    'save',
    'config',
    'json',
  ]);
}

async function check(names: string[], flags: CheckFlags): Promise<void> {
  const games = findGames(await loadGames(flags.config), names);
  if (games.length > 1 && (flags.from ?? flags.move) !== undefined)
    throw new InputError('Name the one game that the position is of.');
  if (flags.move !== undefined) return showPosition(games[0].id, flags);
  if (flags.updateLedger) return (await import('../gate/check-gate.ts')).updateLedger(games, flags);
  // All input is checked before any long work begins.
  const jobs = await Promise.all(
    games.map(async (game) => {
      selectClaims(game, flags.claim);
      const request = await requestOf(game, flags);
      return { game, request, ...planCheck(game, request, flags.engine) };
    }),
  );
  const samples = jobs.flatMap(({ game, scopes }) =>
    scopes.flatMap((settings) => samplingOf(game, settings, { ...flags, claims: flags.claim }) ?? []),
  );
  const sampler = await runnerFor(
    'check',
    samples.flatMap((sample) => partsOf(sample)),
    flags,
  );
  if (!sampler) return;
  const skipped = jobs.flatMap((job) => job.skipped);
  const say = (lines: readonly string[]): void => {
    if (!flags.json && lines.length > 0) print(lines);
  };
  const gate = flags.ci ? new (await import('../gate/check-gate.ts')).CheckGate(games, flags) : undefined;
  const aids = { ...searchAids(flags), sampler };
  const withProofs = await proofsFor(jobs, flags);
  const runs: Run[] = [];
  let cards: CardReport | undefined;
  for (const { game, request, scopes } of jobs) {
    say(scopes.flatMap((settings) => formatCardsNote(game, settings)).slice(0, 1));
    for (const settings of scopes) {
      const options = optionsFor(game, settings.scope, flags);
      const checked = await checkSettings(game, settings, { ...options, ...aids });
      const run = await withProofs(game, checked, options);
      runs.push(run);
      say(scopes.length > 1 ? formatBriefly(game, run) : [...formatRun(game, run), '']);
    }
    if (scopes.length > 1) say([...formatSummary(game, runs.slice(-scopes.length)), '']);
    if (request.sheet && request.scope === undefined) cards = await findUnplayed(game, request, scopes, flags);
  }
  const outcome = outcomeOf(runs, jobs[0].request.scope === undefined && flags.engine !== 'graph', skipped);
  const violations = shortestViolations(runs);
  const audit = await gate?.audit(runs, outcome);
  if (flags.json) printJson({ runs, ...outcome, ...audit, skipped, cards });
  else {
    for (const { run, claim } of violations)
      say([...formatViolation(findGame(games, run.game), run, claim, repeatCommand(run, claim, flags)), '']);
    say([...skipped.map(formatSkipped), ...(cards ? formatCardReport(cards) : []), ...formatOutcome(runs, outcome)]);
  }
  const witness = flags.claim && runs.flatMap(({ claims }) => claims).find(({ trace }) => trace);
  await saveTrace((violations[0]?.claim ?? witness)?.trace, flags);
  if (!runs.some(({ stopped }) => stopped && stopped !== 'fault')) aids.clear();
  gate?.finish();
  process.exitCode = (audit ?? outcome).status;
}

function optionsFor(game: Game, scope: string, flags: CheckFlags): CheckOptions {
  return {
    ...flags,
    claims: flags.claim,
    maxStates: flags.maxStates ?? (cardOnTrial(scope) === undefined ? undefined : TRIAL_STATE_LIMIT),
    // `@xstate/graph` never pauses to hear a Ctrl-C, so one is left to end the process.
    ...(flags.engine !== 'graph' && terminalControl(`${game.title}, ${scope}`)),
  };
}

async function findUnplayed(
  game: Game,
  request: SettingsRequest,
  scopes: readonly Settings[],
  flags: CheckFlags,
): Promise<CardReport> {
  const { reportOnCards } = await import('../../engine/check/played.ts');
  const { games = DEFAULT_GAMES, seed = DEFAULT_SEED, maxStates = TRIAL_STATE_LIMIT } = flags;
  const control = terminalControl(`${game.title}, unplayed cards`);
  return reportOnCards(game, resolveSettings(game, request), scopes, { ...control, games, seed, maxStates });
}

/** Each violated claim once, from the scope with the shortest game. */
function shortestViolations(runs: readonly Run[]): { run: Run; claim: ClaimResult }[] {
  const lengthOf = ({ trace }: ClaimResult): number => trace?.moves.length ?? 0;
  const shortest = new Map<string, { run: Run; claim: ClaimResult }>();
  for (const run of runs) {
    for (const claim of run.claims.filter(({ verdict }) => verdict === 'violated')) {
      const key = `${run.game} ${claim.id}`;
      const known = shortest.get(key);
      if (!known || lengthOf(claim) < lengthOf(known.claim)) shortest.set(key, { run, claim });
    }
  }
  return [...shortest.values()];
}

function repeatCommand({ game, scope, seed }: Run, { id }: ClaimResult, flags: CheckFlags): string {
  const extras = Object.entries({
    '--seed': seed,
    '--games': seed === undefined ? undefined : flags.games,
    '--depth': flags.depth,
    '--engine': flags.engine,
  });
  const extraWords = extras.flatMap(([flag, value]) => (value === undefined ? [] : [flag, String(value)]));
  return commandLine(['check', game, '--scope', scope, ...settingsWords(flags), '--claim', id, ...extraWords]);
}
