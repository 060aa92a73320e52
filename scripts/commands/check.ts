import { type Command, Option } from 'commander';
import {
  type CheckOptions,
  type ClaimResult,
  checkSettings,
  defaultScopes,
  type Run,
} from '../../engine/check/check.ts';
import { selectClaims } from '../../engine/check/claims.ts';
import { outcomeOf } from '../../engine/check/outcome.ts';
import { resolveSettings } from '../../engine/model/settings.ts';
import { formatOutcome, formatRun, formatViolation } from '../../engine/report/run.ts';
import { findGame, findGames, loadGames } from '../cli/config.ts';
import { addFlags, type Flags, requestOf, SETTINGS_FLAGS, settingsWords } from '../cli/flags.ts';
import { saveTrace } from '../cli/save.ts';
import { commandLine, print, printJson, terminalControl } from '../cli/terminal.ts';

type CheckFlags = Flags & Pick<CheckOptions, 'engine'>;

export function addCheck(program: Command): void {
  const command = program
    .command('check', { isDefault: true })
    .description('Do the claims hold? Searches small and the focused scopes, and samples printed.')
    .argument('[game...]', 'the games to check (default: all)')
    .addOption(
      new Option('--engine <name>', 'search with the fast engine or with @xstate/graph').choices(['fast', 'graph']),
    )
    .action(check);
  addFlags(command, [...SETTINGS_FLAGS, 'claim', 'depth', 'maxStates', 'games', 'seed', 'save', 'config', 'json']);
}

async function check(names: string[], flags: CheckFlags): Promise<void> {
  const games = findGames(await loadGames(flags.config), names);
  // All input is checked before any long work begins.
  const requests = await Promise.all(games.map((game) => requestOf(game, flags)));
  const jobs = games.flatMap((game, index) => {
    selectClaims(game, flags.claim);
    const scopes = flags.scope === undefined ? defaultScopes(game, flags.engine) : [flags.scope];
    return scopes.map((scope) => ({ game, settings: resolveSettings(game, { ...requests[index], scope }) }));
  });
  const runs: Run[] = [];
  for (const { game, settings } of jobs) {
    const run = await checkSettings(game, settings, {
      ...flags,
      claims: flags.claim,
      ...terminalControl(`${game.title}, ${settings.scope}`),
    });
    runs.push(run);
    if (!flags.json) print([...formatRun(game, run), '']);
  }
  const outcome = outcomeOf(runs, flags.scope === undefined && flags.engine !== 'graph');
  const violations = shortestViolations(runs);
  if (flags.json) printJson({ runs, ...outcome });
  else {
    for (const { run, claim } of violations)
      print([...formatViolation(findGame(games, run.game), run, claim, repeatCommand(run, claim, flags)), '']);
    print(formatOutcome(runs, outcome));
  }
  const witness = flags.claim && runs.flatMap(({ claims }) => claims).find(({ trace }) => trace);
  await saveTrace((violations[0]?.claim ?? witness)?.trace, flags);
  process.exitCode = outcome.status;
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
