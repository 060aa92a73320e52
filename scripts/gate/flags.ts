import { type Command, Option } from 'commander';
import type { Flags } from '../cli/flags.ts';

export interface GateFlags extends Flags {
  readonly ci?: boolean;
  readonly updateLedger?: boolean;
  readonly junit?: string;
  readonly traces?: string;
}

const NOT_IN_THE_LEDGER = ['ruling', 'dial', 'house', 'cards', 'from', 'move', 'claim', 'depth', 'save'];

function addReportFlags(command: Command, implied: GateFlags): void {
  command
    .addOption(new Option('--junit <file>', 'write the results as JUnit XML').implies(implied))
    .addOption(new Option('--traces <folder>', 'save each game that is shown there, for replay').implies(implied));
}

export function addCheckGateFlags(command: Command): void {
  command
    .addOption(new Option('--ci', 'also fail if the ledger is stale, and report to GitHub Actions').conflicts('move'))
    .addOption(
      new Option('--update-ledger', 'only write the ledger, to accept an intended change').conflicts(NOT_IN_THE_LEDGER),
    );
  addReportFlags(command, { ci: true });
}

export function addDiffGateFlags(command: Command): void {
  command.option('--update-ledger', 'accept the changes of play that are found');
  addReportFlags(command, {});
}
