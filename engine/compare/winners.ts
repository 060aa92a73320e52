import type { Model } from '../model/model.ts';
import type { MoveEvent, Result } from '../model/playhouse.ts';
import { type Die, pickChoice, playWithChance } from '../model/random-play.ts';
import { type Trace, traceOf } from '../replay/trace.ts';
import { breathe, type Control, type Stop } from '../search/control.ts';
import { withoutRandomness } from '../search/repeatable.ts';
import { faultOf } from '../table/faults.ts';
import { sameLabel } from '../table/labels.ts';
import { NO_PARTNER } from './move-list.ts';
import type { Pair } from './pair.ts';
import { MAX_MOVES, pickSharedMove } from './pair-sampling.ts';
import { PairSearch } from './pair-search.ts';
import { type Prospect, Prospects } from './prospects.ts';
import { isSampled } from './scopes.ts';
import { type Both, mapBoth } from './sides.ts';

/** Where a search can follow, longer random games would cost more than it does. */
const MOVES_BEFORE_A_SEARCH = 100;

/** A game that shows the rules deciding who wins. Its first `shared` moves are the same on both sides. */
export type Upset = { readonly shared: number; readonly traces: Both<Trace> } & (
  | /** One game stops after the shared moves, and the other ends with other winners. Null is a jammed game. */
  { readonly results: Both<Result | null> }
  /** After the shared moves, different seats can still win. */
  | { readonly prospects: Both<Prospect> }
);

/** Whether the choice between two sets of rules can change who wins, in one scope. */
export interface WinnerAnswer {
  readonly scope: string;
  /**
   * `no`: both sides have the same moves, chances and winners in every game. `odds-at-most`: moves or chances
   * differ, but the same seats can always still win. `unseen`: no random game showed a change.
   */
  readonly answer: 'yes' | 'no' | 'odds-at-most' | 'unseen' | 'unfinished';
  readonly upset?: Upset;
  readonly games?: number;
  readonly stopped?: Stop | 'fault';
}

function tracesOf({ sides }: Pair, moves: Both<readonly MoveEvent[]>): Both<Trace> {
  return mapBoth(sides, ({ game, settings }, side) => traceOf(game, settings, moves[side]));
}

/** Plays random games on both sides at once, and keeps the shortest with different winners. */
export async function sampleWinners(pair: Pair, games: number, die: Die, control: Control): Promise<WinnerAnswer> {
  const [{ game, settings }] = pair.sides;
  const { scope } = settings;
  let upset: Upset | undefined;
  let limit = isSampled(game, scope) ? MAX_MOVES : MOVES_BEFORE_A_SEARCH;
  let played = 0;
  for (; played < games && !control.signal?.aborted; played++) {
    const shorter = withoutRandomness(() => playForUpset(pair, die, limit));
    if (shorter) limit = Math.max(...shorter.traces.map(({ moves }) => moves.length)) - 1;
    upset = shorter ?? upset;
    await breathe(control, () => `who wins, ${played} of ${games} games`);
  }
  if (upset) return { scope, answer: 'yes', upset };
  return played < games ? { scope, answer: 'unfinished', stopped: 'interrupted' } : { scope, answer: 'unseen', games };
}

function playForUpset(pair: Pair, die: Die, limit: number): Upset | undefined {
  const shared: MoveEvent[] = [];
  if (pair.start() !== 'none') return undefined;
  for (pair.listMoves(); pair.lists[0].size > 0 && pair.lists[1].size > 0; pair.listMoves()) {
    const index = pickSharedMove(pair, die);
    if (index === NO_PARTNER || shared.length >= limit) return undefined;
    shared.push(pair.lists[0].event(index));
    if (pair.play(index) !== 'none') return undefined;
    pair.commit();
  }
  const moves = mapBoth(pair.glossary.spell(shared), (own) => [...own]);
  if (!pair.models.every((model, side) => playOut(model, moves[side], die, limit))) return undefined;
  const results = mapBoth(pair.models, ({ result }) => result ?? null);
  if (sameLabel(results[0]?.winners ?? [], results[1]?.winners ?? [])) return undefined;
  return { shared: shared.length, traces: tracesOf(pair, moves), results };
}

/** Adds random moves to a game, and says whether it came to a stop within the limit. */
function playOut(model: Model, moves: MoveEvent[], die: Die, limit: number): boolean {
  for (let choices = model.legalChoices(); choices.length > 0; choices = model.legalChoices()) {
    if (moves.length >= limit || faultOf(() => playWithChance(model, pickChoice(choices, die), die))) return false;
    moves.push(model.event);
    model.commit();
  }
  return true;
}

/** Works out who can still win from every state of each side, then looks for shared moves after which that differs. */
export async function searchWinners(pair: Pair, control: Control): Promise<WinnerAnswer> {
  const { scope } = pair.sides[0].settings;
  const known: Prospects[] = [];
  for (const model of pair.models) {
    const prospects = pair.start() === 'none' ? await Prospects.of(model, control) : 'fault';
    if (typeof prospects === 'string') return { scope, answer: 'unfinished', stopped: prospects };
    known.push(prospects);
  }
  let prospects: Both<Prospect> | undefined;
  const isHere = (): boolean => {
    if (known[0].maskHere() !== known[1].maskHere()) prospects = [known[0].here(), known[1].here()];
    return prospects !== undefined;
  };
  pair.start();
  const search = new PairSearch(pair, { isHere, wantsParting: false }, control);
  await search.run();
  const { found, stopped, hasParted } = search;
  if (found && prospects) {
    const traces = tracesOf(pair, pair.glossary.spell(found));
    return { scope, answer: 'yes', upset: { shared: found.length, traces, prospects } };
  }
  return stopped ? { scope, answer: 'unfinished', stopped } : { scope, answer: hasParted ? 'odds-at-most' : 'no' };
}
