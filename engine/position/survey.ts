import type { Result } from '../model/playhouse.ts';
import type { Position, Settings } from '../model/settings.ts';
import type { Game } from '../spec/game.ts';
import { Hearing } from './hearing.ts';
import { describeState } from './states.ts';

/** The position that some settings start from, once the rules have done all that needs no move. */
export interface Survey {
  readonly position: Position;
  /** Where play stands, as a position file says it. */
  readonly state: string;
  readonly seats: readonly string[];
  /** The piles that are listed from the top. Any other is listed from the bottom. */
  readonly topFirst: readonly string[];
  readonly result?: Result;
  readonly legalMoves: readonly string[];
}

export function surveyPosition(game: Game, settings: Settings): Survey {
  const hearing = new Hearing(game, settings);
  const { position, result, table } = hearing.referee;
  return {
    position,
    state: describeState(game.machine.chart.root, position.state),
    seats: table.pack.seatNames,
    topFirst: table.piles.filter(({ topFirst }) => topFirst).map(({ name }) => name),
    result,
    legalMoves: hearing.legalChoices(),
  };
}
