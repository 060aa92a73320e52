import type { MoveEvent } from '../model/playhouse.ts';
import { type Explanation, explainMove } from '../position/explain.ts';
import type { Match } from './match.ts';

/** What the rules say of a move. A seat is told only whether it is legal, since what follows may hang on secrets. */
export function explainAt(match: Match, at: number, move: MoveEvent | string, viewer: number | undefined): Explanation {
  const explanation = explainMove(match.game, match.startingAt(at), move);
  if (viewer === undefined) return explanation;
  const option = match.optionFor(at, explanation.move);
  const rulings = explanation.rulings
    .filter(({ decides }) => decides === 'legality')
    .map((dispute) => ({
      ...dispute,
      readings: dispute.readings.map((opinion) => (opinion.legal === false ? opinion : { ...opinion, says: [] })),
    }));
  return {
    ...explanation,
    text: option ? match.name(at, option) : explanation.text,
    clauses: explanation.legal ? [] : explanation.clauses,
    effects: [],
    rulings,
    agreed: [],
    legalMoves: [],
  };
}
