import type { Result } from '../model/playhouse.ts';
import type { Position, Settings } from '../model/settings.ts';
import type { Game } from '../spec/game.ts';
import type { TableJson } from '../table/packed-table.ts';
import { Hearing } from './hearing.ts';
import { bookkeepingOf } from './lay-table.ts';
import { describeState } from './states.ts';

/** The position that some settings start from, once the rules have done all that needs no move. */
export interface Survey {
  readonly position: Position;
  /** Where play stands, as a position file says it. */
  readonly state: string;
  /** The zones worth showing: no bookkeeping, and no counter at zero. */
  readonly shown: TableJson;
  readonly seats: readonly string[];
  /** The piles that are listed from the top. Any other is listed from the bottom. */
  readonly topFirst: readonly string[];
  readonly result?: Result;
  readonly legalMoves: readonly string[];
}

export function surveyPosition(game: Game, settings: Settings): Survey {
  const hearing = new Hearing(game, settings);
  const { position, result, table } = hearing.referee;
  const notes = bookkeepingOf(hearing.referee, position.table);
  const shown = Object.entries(position.table).filter(([name, label]) => label !== 0 && !Object.hasOwn(notes, name));
  return {
    position,
    shown: Object.fromEntries(shown),
    state: describeState(game.machine.chart.root, position.state),
    seats: table.pack.seatNames,
    topFirst: table.piles.filter(({ topFirst }) => topFirst).map(({ name }) => name),
    result,
    legalMoves: hearing.legalChoices(),
  };
}
