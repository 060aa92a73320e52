import { Model } from '../model/model.ts';
import type { Result } from '../model/playhouse.ts';
import type { Settings } from '../model/settings.ts';
import { breathe, type Control, type Stop } from '../search/control.ts';
import type { Game } from '../spec/game.ts';
import { explore } from './explore.ts';
import { followPlan } from './flow.ts';
import { FORCING_ERROR, forcedChances } from './forcing.ts';
import { type GameGraph, SEVERAL, type Solving } from './game-graph.ts';
import { type Need, needsOf } from './needs.ts';
import { bestPlan, randomPlan } from './plans.ts';
import { refusalOf } from './race.ts';
import { type Shares, sharesOf } from './shares.ts';

export type Play = 'random' | 'best';

/** What `odds` covered. It has figures unless the solver was stopped. */
export type Odds = Extent & (Figures | { readonly wins?: undefined });

interface Extent {
  readonly game: string;
  readonly scope: string;
  readonly play: Play;
  readonly seats: readonly string[];
  readonly complete: boolean;
  readonly stopped?: Stop | 'unsettled';
  readonly states: number;
  readonly transitions: number;
  readonly settings: Settings;
}

/** Under best play `wins` is what each seat can force, and the rest describe games in which all play for that. */
export interface Figures extends Shares {
  readonly endless: number;
  readonly stuck: number;
  /** The chance that play goes past what was searched. */
  readonly unexplored: number;
  /** The solver's bound on the error of `wins`. */
  readonly error: number;
  readonly meanMoves?: number;
  readonly best?: {
    /** By seat, the most that it could force, where secret choices or a cut search leave that in doubt. */
    readonly winsAtMost?: readonly number[];
    readonly winsInPlay: readonly number[];
    /** Seats hold secrets, and best play sees them. */
    readonly openHands: boolean;
    readonly secretChoices: boolean;
    /** By type of move. It is empty where there are only bounds. */
    readonly needs: Readonly<Record<string, Need>>;
  };
}

function holdsSecrets({ game, table }: Model): boolean {
  return (
    table.layout.zones.some(({ seenBy }) => seenBy === 'owner') ||
    Object.values(game.machine.moves).some(({ by, choose, tellOthers }) => by !== 'chance' && choose && tellOthers)
  );
}

function* solve(model: Model, graph: GameGraph, play: Play, isComplete: boolean): Solving<Figures> {
  const secretChoices = graph.movers.includes(SEVERAL);
  const forced: Float64Array[] = [];
  const winsAtMost: number[] = [];
  for (let seat = 0; play === 'best' && seat < graph.seatCount; seat++) {
    const atLeast = yield* forcedChances(graph, { seat, isHopeful: false });
    const atMost = isComplete && !secretChoices ? atLeast : yield* forcedChances(graph, { seat, isHopeful: true });
    if (!atLeast || !atMost) return undefined;
    forced.push(atLeast);
    if (atMost !== atLeast) winsAtMost.push(atMost[0]);
  }
  const best = play === 'best' ? bestPlan(graph, forced) : undefined;
  const flow = yield* followPlan(graph, best?.plan ?? randomPlan(graph));
  if (!flow) return undefined;
  const weighed = graph.fates.map((fate, index) => [fate, flow.byFate[index]] as const);
  const shares = sharesOf(
    model,
    weighed.filter((pair): pair is [Result, number] => typeof pair[0] !== 'string'),
    1,
  );
  const [stuck, unexplored] = (['stuck', 'unexplored'] as const).map((fate) => flow.byFate[graph.fates.indexOf(fate)]);
  const { endless, unplaced, moves } = flow;
  const figures = { ...shares, endless, stuck, unexplored, ...(endless + unexplored === 0 && { meanMoves: moves }) };
  if (!best) return { ...figures, error: unplaced };
  return {
    ...figures,
    wins: forced.map((values) => values[0]),
    error: FORCING_ERROR,
    best: {
      ...(winsAtMost.length > 0 && { winsAtMost }),
      winsInPlay: shares.wins,
      openHands: holdsSecrets(model),
      secretChoices,
      needs: winsAtMost.length > 0 ? {} : needsOf(graph, best.keepsOwn, Object.keys(model.game.machine.moves)),
    },
  };
}

/** The exact chances of a game. Best play is refused, with a `RaceError`, where two seats can act at once. */
export async function oddsOf(game: Game, settings: Settings, play: Play, control: Control = {}): Promise<Odds> {
  const model = new Model(game, settings);
  model.start();
  const explored = await explore(model, control, play === 'best');
  if (!('graph' in explored)) throw await refusalOf(model, explored);
  const { graph } = explored;
  const solving = solve(model, graph, play, explored.stopped === undefined);
  let step = solving.next();
  for (; !step.done && !control.signal?.aborted; step = solving.next())
    await breathe(control, () => `solving ${graph.stateCount.toLocaleString('en')} states`);
  const stopped = step.done ? (step.value ? explored.stopped : 'unsettled') : 'interrupted';
  return {
    game: game.id,
    scope: settings.scope,
    play,
    seats: model.table.layout.seats.map(({ name }) => name),
    complete: stopped === undefined,
    stopped,
    states: graph.stateCount,
    transitions: graph.targets.length,
    ...(step.value ?? { wins: undefined }),
    settings,
  };
}
