import { notRepeatable } from '../search/repeatable.ts';
import type { Game } from '../spec/game.ts';
import { faultOf } from '../table/faults.ts';
import { Model } from './model.ts';
import type { MoveEvent } from './playhouse.ts';
import { Referee } from './referee.ts';
import type { Settings } from './settings.ts';

/** Plays some moves on the fast path and through XState itself, and throws if they ever disagree. */
export function expectLockstep(game: Game, settings: Settings, moves: readonly MoveEvent[]): void {
  const model = new Model(game, settings);
  const referee = new Referee(game, settings);
  model.start();
  let snapshot = referee.start();
  for (const [index, event] of moves.entries()) {
    const disagree = (): Error =>
      notRepeatable(`move ${index + 1} of a sampled game went differently when XState played it`);
    if (!referee.isLegal(snapshot, event)) throw disagree();
    const fault = faultOf(() => model.playEvent(event) && model.table.expectPackable());
    const refereesFault = faultOf(() => {
      snapshot = referee.play(snapshot, event);
    });
    if (fault?.message !== refereesFault?.message) throw disagree();
    if (fault) return;
    model.commit();
    if (JSON.stringify(model.position) !== JSON.stringify(referee.position)) throw disagree();
  }
}
