import type { Command } from 'commander';
import { outcomeOf } from '../../engine/check/outcome.ts';
import { resolveSettings } from '../../engine/model/settings.ts';
import type { ProofRun } from '../../engine/prove/run.ts';
import { formatViolation } from '../../engine/report/run.ts';
import { formatCardsNote } from '../../engine/report/sheet.ts';
import { findGames, loadGames } from '../cli/config.ts';
import { addFlags, type Flags, requestOf, SETTINGS_FLAGS, settingsWords, wholeNumberFrom } from '../cli/flags.ts';
import { saveTrace } from '../cli/save.ts';
import { commandLine, print, printJson, terminalControl } from '../cli/terminal.ts';

type ProveFlags = Flags & { readonly maxCases?: number };

export function addCommand(program: Command): void {
  const command = program
    .command('prove')
    .description('Which claims hold at the printed size, for certain? Proves them by induction over every table.')
    .argument('[game...]', 'the games whose claims to prove (default: all)')
    .option('--max-cases <n>', 'give up on a claim after n cases', wholeNumberFrom(1))
    .action(prove);
  addFlags(command, [...SETTINGS_FLAGS, 'claim', 'maxStates', 'games', 'seed', 'save', 'config', 'json']);
}

async function prove(names: string[], flags: ProveFlags): Promise<void> {
  const [{ claimsToProve, proveSettings }, { formatGap, formatProofOutcome, formatProofRun }] = await Promise.all([
    import('../../engine/prove/run.ts'),
    import('../../engine/report/proof.ts'),
  ]);
  const jobs = [];
  // All input is checked before any long work begins.
  for (const game of findGames(await loadGames(flags.config), names)) {
    claimsToProve(game, flags.claim);
    jobs.push({ game, settings: resolveSettings(game, await requestOf(game, flags)) });
  }
  const runs: ProofRun[] = [];
  for (const { game, settings } of jobs) {
    const run = await proveSettings(game, settings, { ...flags, claims: flags.claim, ...terminalControl(game.title) });
    runs.push(run);
    if (flags.json) continue;
    print([...formatCardsNote(game, settings), ...formatProofRun(game, run), '']);
    for (const claim of run.claims) {
      const told = formatViolation(game, { ...run, method: run.playedBy }, claim, repeatCommand(run, claim.id, flags));
      if (claim.trace || claim.gap) print([...told, ...formatGap(claim), '']);
    }
  }
  const outcome = outcomeOf(runs, false);
  if (flags.json) printJson({ runs, ...outcome });
  else print(formatProofOutcome(runs, outcome));
  await saveTrace(runs.flatMap(({ claims }) => claims).find(({ trace }) => trace)?.trace, flags);
  process.exitCode = outcome.status;
}

function repeatCommand({ game, scope, seed }: ProofRun, claim: string, flags: ProveFlags): string {
  const sampling =
    seed === undefined ? [] : ['--seed', `${seed}`, ...(flags.games ? ['--games', `${flags.games}`] : [])];
  return commandLine(['check', game, '--scope', scope, ...settingsWords(flags), '--claim', claim, ...sampling]);
}
