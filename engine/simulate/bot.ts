import { Model } from '../model/model.ts';
import type { MoveEvent } from '../model/playhouse.ts';
import { type Die, pickOutcome } from '../model/random-play.ts';
import type { Position, Settings } from '../model/settings.ts';
import type { Game } from '../spec/game.ts';
import { Chooser } from './chooser.ts';
import { policyNamed } from './policies.ts';

/**
 * Gives a seat's move at a position, with chance's outcome already drawn, or undefined if the seat has none.
 * An undefined seat is chance alone. A snapshot's position is `{ state: value, table: context }`.
 */
export type Bot = (position: Position, seat: number | undefined, die: Die) => MoveEvent | undefined;

/** A player for any seat, which follows a named policy and goes only by what that seat sees. */
export function botFor(game: Game, settings: Settings, policyName: string): Bot {
  const policy = policyNamed(game, policyName);
  const model = new Model(game, settings);
  const chooser = new Chooser(model);
  return ({ state, table }, seat, die) => {
    model.table.write(table);
    model.setPhase(model.chart.phases.of(state));
    model.commit();
    const choices = model.result ? [] : model.legalChoices().filter(({ offer }) => offer.seat === seat);
    if (choices.length === 0) return undefined;
    model.move.outcome = pickOutcome(model.outcomesOf(chooser.choose(policy, choices, die)), die);
    return model.event;
  };
}
