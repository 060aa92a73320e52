import { type MoveEvent, Playhouse } from '../model/playhouse.ts';
import { byId, lookUp, type Settings } from '../model/settings.ts';
import { InputError, SpecError } from '../spec/errors.ts';
import type { Game } from '../spec/game.ts';
import { PlayFault } from '../table/faults.ts';
import { differencesBetween } from './differences.ts';
import { refusalOf } from './examine.ts';
import { type Answer, type Effect, Hearing, type Intent } from './hearing.ts';
import { assumedOn, bookkeepingOf } from './lay-table.ts';
import { TypedMove } from './typed-move.ts';

const MAX_LISTED_MOVES = 20;
const MAX_TYPED_LENGTH = 500;

/** What one reading says of a move, with every other ruling as it is. */
export interface Opinion {
  readonly reading: string;
  readonly meaning: string;
  readonly inForce: boolean;
  /** Undefined if the position makes no sense under this reading. */
  readonly legal: boolean | undefined;
  /** Why it is refused, or how its result differs from that under the reading in force. */
  readonly says: readonly string[];
}

/** A ruling whose readings disagree about a move. */
export interface Dispute {
  readonly id: string;
  readonly question: string;
  /** Whether they disagree on its being legal, or only on what it does. */
  readonly decides: 'legality' | 'result';
  readonly readings: readonly Opinion[];
}

export interface Explanation {
  /** The move as it was understood. */
  readonly move: MoveEvent;
  readonly text: string;
  readonly legal: boolean;
  /** Why it is not legal. */
  readonly reasons: readonly string[];
  readonly clauses: readonly { readonly id: string; readonly text: string }[];
  /** What it does, for each outcome that was asked about. */
  readonly effects: readonly Effect[];
  readonly rulings: readonly Dispute[];
  /** The rulings that were tried, and whose readings all agree here. */
  readonly agreed: readonly string[];
  readonly legalMoves: readonly string[];
  readonly seats: readonly string[];
}

/** One position under each reading in turn. */
class Bench {
  readonly own: Hearing;
  private readonly rivals = new Map<string, Hearing | string>();

  constructor(
    private readonly game: Game,
    private readonly settings: Settings,
  ) {
    this.own = new Hearing(game, settings);
  }

  readingsOf(id: string): string[] {
    return Object.keys(byId(this.game.rulings)[id].readings);
  }

  /** The position under a reading, or why it makes no sense there. */
  under(id: string, reading: string): Hearing | string {
    const { game, settings } = this;
    if (reading === settings.rulings[id]) return this.own;
    const key = `${id}=${reading}`;
    const hearing =
      this.rivals.get(key) ??
      sensibly(() => {
        const heard = new Hearing(
          game,
          withNotesKept(game, { ...settings, rulings: { ...settings.rulings, [id]: reading } }),
        );
        return refusalOf(heard.referee) ?? heard;
      });
    this.rivals.set(key, hearing);
    return hearing;
  }
}

/** The settings, with the bookkeeping that their readings would have done on the way to the position. */
export function withNotesKept(game: Game, settings: Settings): Settings {
  const { from } = settings;
  if (!from) return settings;
  const house = new Playhouse(game, settings);
  return {
    ...settings,
    from: { ...from, table: { ...from.table, ...bookkeepingOf(house, assumedOn(house, from.table)) } },
  };
}

function sensibly<Result>(work: () => Result): Result | string {
  try {
    return work();
  } catch (error) {
    if (error instanceof PlayFault || error instanceof SpecError || error instanceof InputError) return error.message;
    throw error;
  }
}

/**
 * Says whether a move is legal where the settings start, why, and what each reading says of it,
 * of every ruling that it consults or of the one named.
 * Throws an `InputError` that lists the legal moves if it cannot tell which move a text means.
 */
export function explainMove(game: Game, settings: Settings, move: string | MoveEvent, ruling?: string): Explanation {
  const only = ruling === undefined ? undefined : lookUp(`ruling of ${game.id}`, byId(game.rulings), ruling)[0];
  const bench = new Bench(game, settings);
  const { own } = bench;
  const legalMoves = new Hearing(game, settings).legalChoices();
  const intent: Intent = typeof move === 'string' ? understand(new Bench(game, settings), move, legalMoves) : move;
  const answer = own.answer(intent);
  const consulted = only ? [only] : own.consulted.filter((id) => bench.readingsOf(id).length > 1);
  const disputes = consulted.flatMap((id) => disputeOver(game, bench, id, intent, answer) ?? []);
  const deciding = disputes.filter(({ decides }) => decides === 'legality');
  const effects = answer.legal ? answer.effects : [];
  const ruled = deciding.flatMap(({ id }) => byId(game.rulings)[id].clauses);
  const clauses = answer.legal
    ? effects[0].clauses.filter((id) => effects.every((effect) => effect.clauses.includes(id)))
    : ruled.length > 0
      ? ruled
      : answer.clauses;
  const { isStray, ...event } = intent;
  const known = isStray
    ? []
    : own.candidates().filter(({ event: other }) => JSON.stringify({ ...other, ...event }) === JSON.stringify(other));
  return {
    move: event,
    text: known.length === 1 ? known[0].text : isStray ? String(move).trim() : own.nameChoice(event),
    legal: answer.legal,
    reasons: answer.legal ? [] : answer.reasons,
    clauses: [...new Set(clauses)].map((id) => {
      const clause = game.clauses?.[id] ?? '';
      return { id, text: typeof clause === 'string' ? clause : clause.text };
    }),
    effects,
    rulings: [...deciding, ...disputes.filter((dispute) => !deciding.includes(dispute))],
    agreed: consulted.filter((id) => !disputes.some((dispute) => dispute.id === id)),
    legalMoves,
    seats: own.referee.table.pack.seatNames,
  };
}

function understand(bench: Bench, text: string, legalMoves: readonly string[]): Intent {
  if (text.length > MAX_TYPED_LENGTH) throw new InputError(`A move may have at most ${MAX_TYPED_LENGTH} characters.`);
  const { own } = bench;
  const typed = new TypedMove(own.referee, text);
  let candidates = own.candidates();
  let meant = typed.among(candidates);
  if (meant === undefined) {
    // Another reading may offer it.
    const rivals = own.consulted.flatMap((id) => bench.readingsOf(id).map((reading) => bench.under(id, reading)));
    const offered = [...new Set(rivals)].map((rival) =>
      typeof rival === 'string' ? rival : sensibly(() => rival.candidates()),
    );
    candidates = [...candidates, ...offered.flatMap((some) => (typeof some === 'string' ? [] : some))];
    meant = typed.among(candidates) ?? typed.apartFrom(candidates);
  }
  if (typeof meant === 'object') return meant;
  const unknown = typed.unknownWord(candidates);
  const cause = meant ? ': more than one fits' : unknown ? `: "${unknown}" means nothing here` : '';
  const more = legalMoves.length > MAX_LISTED_MOVES ? `; and ${legalMoves.length - MAX_LISTED_MOVES} more` : '';
  const legal =
    legalMoves.length > 0
      ? `The legal moves are: ${legalMoves.slice(0, MAX_LISTED_MOVES).join('; ')}${more}.`
      : 'No move is legal here.';
  throw new InputError(`Cannot tell which move ${JSON.stringify(text)} is${cause}. ${legal}`);
}

function disputeOver(game: Game, bench: Bench, id: string, intent: Intent, own: Answer): Dispute | undefined {
  const { question, meanings } = byId(game.rulings)[id];
  const { seatNames } = bench.own.referee.table.pack;
  const readings = bench.readingsOf(id).map((reading): Opinion => {
    const hearing = bench.under(id, reading);
    const inForce = hearing === bench.own;
    const answer = inForce ? own : typeof hearing === 'string' ? hearing : sensibly(() => hearing.answer(intent));
    const opinion = { reading, meaning: meanings[reading], inForce };
    if (typeof answer === 'string')
      return { ...opinion, legal: undefined, says: [`The position would be impossible: ${answer}`] };
    if (!answer.legal) return { ...opinion, legal: false, says: answer.reasons };
    return {
      ...opinion,
      legal: true,
      says: differencesBetween(own.legal ? own.effects : undefined, answer.effects, seatNames),
    };
  });
  if (readings.some(({ legal }) => legal === !own.legal)) return { id, question, decides: 'legality', readings };
  const isDisputed = readings.some(({ legal, says }) => legal === undefined || (legal && says.length > 0));
  return isDisputed ? { id, question, decides: 'result', readings } : undefined;
}
