import type { AnyMachineSnapshot } from 'xstate';
import {
  CAN_ALWAYS_FINISH,
  type ClaimInfo,
  ENDLESS_PLAY,
  EVERY_GAME_ENDS,
  listClaims,
  NO_STUCK_STATE,
  SECRETS_KEPT,
} from '../check/claims.ts';
import { canFinishFromHere } from '../check/doom.ts';
import { DOOMED, LOOPS, STUCK } from '../check/evidence.ts';
import { Judge } from '../check/judge.ts';
import { leakBetween, type Outlook, outlooksOf } from '../check/secrets/outlook.ts';
import { Model } from '../model/model.ts';
import type { MoveEvent, Result } from '../model/playhouse.ts';
import { Referee, type WeightedEvent } from '../model/referee.ts';
import type { Position } from '../model/settings.ts';
import type { Game } from '../spec/game.ts';
import { faultOf } from '../table/faults.ts';
import { Narrator, type Telling } from './narrator.ts';
import { settingsOf, type Trace } from './trace.ts';

const DOOM_STATE_LIMIT = 20_000_000;

/** A claim that a saved game violates or witnesses, and after how many moves. */
export interface Triggered extends ClaimInfo {
  readonly afterMove: number;
  readonly detail: string;
}

/** What happened in a saved game. */
export interface Story {
  readonly seats: readonly string[];
  readonly steps: readonly Telling[];
  readonly triggered: readonly Triggered[];
  /** The rulings that bar every move of a stuck game. */
  readonly barredBy: readonly string[];
  /** The number of the first move that the rules no longer allow, with what they do allow there. */
  readonly refusal?: { readonly move: number; readonly legal: readonly string[]; readonly inLookalike?: boolean };
  /** The trace's claim, if a search was too large to tell whether it is violated. */
  readonly undecided?: string;
  readonly loopFrom?: number;
  readonly result?: Result;
  readonly position: Position;
  /** What happened in the trace's second game, if it has one. */
  readonly lookalike?: Story;
}

export interface ReplayOptions {
  readonly asksIfDoomed?: boolean;
  /** Finding the rulings that decided a move means playing it again under each rival reading. */
  readonly namesRulings?: boolean;
}

/** Plays a trace through XState, judging every claim on the way. */
export function replay(game: Game, trace: Trace, options: ReplayOptions = {}): Story {
  if (!trace.lookalike) return replayMoves(game, trace, options);
  const ends: Outlook[][] = [];
  const [story, lookalike] = [trace.moves, trace.lookalike].map((moves) =>
    replayMoves(game, { ...trace, moves }, { ...options, asksIfDoomed: false }, (outlooks) => ends.push(outlooks)),
  );
  const refusal = story.refusal ?? (lookalike.refusal && { ...lookalike.refusal, inLookalike: true });
  const claim = listClaims(game).find(({ id }) => id === SECRETS_KEPT);
  const detail = ends.length === 2 && leakBetween(ends[0], ends[1]);
  const leaks = claim && detail ? [{ ...claim, afterMove: story.steps.length, detail }] : [];
  return { ...story, lookalike, refusal, triggered: [...story.triggered, ...leaks] };
}

function replayMoves(game: Game, trace: Trace, options: ReplayOptions, atEnd?: (outlooks: Outlook[]) => void): Story {
  const { asksIfDoomed = true, namesRulings = true } = options;
  const settings = settingsOf(game, trace);
  const referee = new Referee(game, settings);
  const claims = listClaims(game);
  const narrator = new Narrator(referee);
  const judge = new Judge(referee, claims);
  const steps: Telling[] = [];
  const triggered: Triggered[] = [];
  const note = (id: string, detail: string): void => {
    const claim = claims.find((known) => known.id === id);
    if (claim) triggered.push({ ...claim, afterMove: steps.length, detail });
    judge.close(id);
  };
  const story = (rest: Partial<Story> = {}): Story => {
    const { result, position, table } = referee;
    return { seats: table.pack.seatNames, steps, triggered, barredBy: [], result, position, ...rest };
  };

  let snapshot!: AnyMachineSnapshot;
  const setupFault = faultOf(() => {
    snapshot = referee.start();
  });
  if (setupFault) {
    note(setupFault.claim, setupFault.message);
    return story();
  }
  judge.state(note);
  let loopStart: string | undefined;
  for (const [index, typed] of trace.moves.entries()) {
    if (index === trace.loopFrom) loopStart = JSON.stringify(referee.position);
    const event = referee.isLegal(snapshot, typed) ? typed : respell(typed, referee.legalEvents(snapshot));
    if (!event) {
      const legal = referee.legalEvents(snapshot).map((move) => narrator.describe(snapshot, move.event));
      return story({ refusal: { move: index + 1, legal } });
    }
    const played = narrator.play(snapshot, event, namesRulings);
    const { fault } = played;
    snapshot = played.snapshot;
    steps.push(played.telling);
    if (fault) {
      note(fault.claim, fault.message);
      referee.show(snapshot);
      return story();
    }
    judge.step(note);
    judge.state(note);
  }

  const legal = referee.legalEvents(snapshot).map(({ event }) => event);
  atEnd?.(outlooksOf(referee, legal));
  const loops = loopStart === JSON.stringify(referee.position);
  if (loops) for (const id of [EVERY_GAME_ENDS, ENDLESS_PLAY]) note(id, LOOPS);
  if (snapshot.status === 'active' && legal.length === 0) {
    const barredBy = narrator.rulingsDeciding(() => referee.legalEvents(snapshot));
    for (const id of [NO_STUCK_STATE, CAN_ALWAYS_FINISH]) note(id, STUCK);
    return story({ barredBy });
  }
  if (asksIfDoomed && trace.claim === CAN_ALWAYS_FINISH) {
    const model = new Model(game, { ...settings, from: referee.position });
    model.start();
    const canFinish = canFinishFromHere(model, DOOM_STATE_LIMIT);
    if (canFinish === undefined) return story({ undecided: CAN_ALWAYS_FINISH });
    if (!canFinish) note(CAN_ALWAYS_FINISH, DOOMED);
  }
  return story({ loopFrom: loops ? trace.loopFrom : undefined });
}

/** The one legal move that differs from a typed one only in letter case, spaces or quotation marks. */
export function respell(typed: MoveEvent, legal: readonly WeightedEvent[]): MoveEvent | undefined {
  const loosely = ({ type, seat, choice, outcome }: MoveEvent): string =>
    JSON.stringify([type, seat, choice, outcome]).toLowerCase().replace(/[\s"]/g, '');
  const matches = legal.filter(({ event }) => loosely(event) === loosely(typed));
  return new Set(matches.map(({ event }) => JSON.stringify(event))).size === 1 ? matches[0].event : undefined;
}
