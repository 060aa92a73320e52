import type { Command } from 'commander';
import { findGame, loadGames } from '../cli/config.ts';
import { addFlags, type Flags, requestOf } from '../cli/flags.ts';
import { commandLine, printJson } from '../cli/terminal.ts';

export function addCommand(program: Command): void {
  const command = program
    .command('cards')
    .description("Export a game's card sheet as CSV, to edit and pass back with --cards.")
    .argument('<game>', 'the game')
    .option('--save <file>', 'write the sheet to this file')
    .action(exportCards);
  addFlags(command, ['cards', 'config', 'json']);
}

async function exportCards(name: string, flags: Flags): Promise<void> {
  const [{ printSheet }, { sheetOf }, { formatSheetGuide }, { writeNewText }] = await Promise.all([
    import('../../engine/files/sheet-file.ts'),
    import('../../engine/files/sheet-rows.ts'),
    import('../../engine/report/sheet.ts'),
    import('../cli/disk.ts'),
  ]);
  const game = findGame(await loadGames(flags.config), name);
  const sheet = sheetOf(game);
  const { sheet: rows = sheet.rows } = await requestOf(game, flags);
  const note = flags.cards === undefined ? sheet.note : undefined;
  if (flags.save !== undefined) writeNewText(flags.save, printSheet(sheet, rows));
  if (flags.json) printJson({ game: game.id, note, columns: sheet.columns, rows });
  else {
    if (flags.save === undefined) process.stdout.write(printSheet(sheet, rows));
    const config = flags.config ? ['--config', flags.config] : [];
    const check = commandLine(['check', game.id, ...config, '--cards', flags.save ?? 'FILE.csv']);
    console.error([...(note ? [note] : []), ...formatSheetGuide(sheet), `Check your edits with: ${check}`].join('\n'));
  }
}
