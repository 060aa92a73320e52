import { existsSync } from 'node:fs';
import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  entryOf,
  entryOfGone,
  type Ledger,
  type LedgerEntry,
  parseLedger,
  printLedger,
} from '../../engine/gate/ledger.ts';
import { DEFAULTS } from '../../engine/gate/readings.ts';
import { surveyReadings } from '../../engine/gate/survey.ts';
import { strongestVerdicts } from '../../engine/gate/verdicts.ts';
import type { Control } from '../../engine/search/control.ts';
import type { Game } from '../../engine/spec/game.ts';
import { configUrl } from '../cli/config.ts';
import { readText, writeText } from '../cli/disk.ts';
import type { Flags } from '../cli/flags.ts';
import { terminalControl } from '../cli/terminal.ts';

/** The ledger of `name.config.ts` is `name.ledger.yaml`, beside it. */
export function ledgerPath({ config }: Flags): string {
  return relative('', fileURLToPath(configUrl(config))).replace(/(\.config)?(\.[cm]?[jt]s)?$/, '.ledger.yaml');
}

export function readLedger(flags: Flags): Ledger {
  const file = ledgerPath(flags);
  return existsSync(file) ? parseLedger(readText(file), file) : {};
}

export function writeLedger(flags: Flags, ledger: Ledger): void {
  writeText(ledgerPath(flags), printLedger(ledger));
}

/** New entries for the games that the ledger still lists and the config does not. */
export function goneEntries(ledger: Ledger, games: readonly Game[]): Ledger {
  const gone = Object.entries(ledger).filter(
    ([id, { plays }]) => Object.keys(plays).length > 0 && !games.some((game) => game.id === id),
  );
  return Object.fromEntries(gone.map(([id, entry]) => [id, entryOfGone(entry)]));
}

export interface Measured {
  /** Undefined if a limit or an interrupt cut the work short. */
  readonly entry?: LedgerEntry;
  /** The claims that the defaults were seen to break. */
  readonly violated: readonly string[];
}

/** Works out what the ledger should say of a game. */
export async function measureEntry(game: Game, old: LedgerEntry, { maxStates }: Flags): Promise<Measured> {
  const control: Control = { maxStates, ...terminalControl(`${game.title}, ledger`) };
  const verdicts = await strongestVerdicts(game, control);
  const profiles = await surveyReadings(game, control);
  const violated = verdicts.flatMap(({ id, verdict }) => (verdict === 'violated' ? [id] : []));
  const isOpen = violated.length === 0 && verdicts.some(({ verdict }) => verdict === 'unfinished');
  return {
    entry: profiles && !isOpen ? entryOf(game, verdicts, profiles, old) : undefined,
    violated: [...new Set([...violated, ...(profiles?.get(DEFAULTS)?.breaks ?? [])])],
  };
}
