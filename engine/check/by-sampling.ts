import { Arbitrary, asyncProperty, check, PreconditionFailure, type Random, Stream, Value } from 'fast-check';
import { expectLockstep } from '../model/lockstep.ts';
import type { Model } from '../model/model.ts';
import { breathe, type Control } from '../search/control.ts';
import { withoutRandomness } from '../search/repeatable.ts';
import { InputError } from '../spec/errors.ts';
import { CAN_ALWAYS_FINISH, type ClaimInfo, wantsWitness } from './claims.ts';
import type { Evidence, Finding } from './evidence.ts';
import { Player, type Playout } from './playout.ts';
import { withSpotChecks } from './spot-check.ts';

/** So many moves of the first game are also played through XState itself. */
const LOCKSTEP_MOVES = 150;
/** Shrinking one violation may replay about this many moves. */
const SHRINK_BUDGET = 1_000_000;

export interface Sampling {
  readonly games: number;
  readonly seed: number;
}

/** Whole games of legal moves. One shrinks by leaving moves out, for as long as it breaks the same claim. */
class Games extends Arbitrary<Playout> {
  private budget = SHRINK_BUDGET;
  private generated = 0;

  constructor(
    private readonly player: Player,
    private readonly brokenBy: (playout: Playout) => string | undefined,
    private readonly onPlayed: (playout: Playout) => void,
  ) {
    super();
  }

  generate(random: Random): Value<Playout> {
    const playout = withoutRandomness(() =>
      this.player.playRandom((bound) => random.nextInt(0, bound - 1), this.generated++),
    );
    this.onPlayed(playout);
    return new Value(playout, this.brokenBy(playout));
  }

  canShrinkWithoutContext(_value: unknown): _value is Playout {
    return false;
  }

  shrink(playout: Playout, claim: unknown): Stream<Value<Playout>> {
    return new Stream(this.shorterGames(playout, claim as string));
  }

  private *shorterGames(playout: Playout, claim: string): IterableIterator<Value<Playout>> {
    const { moves, lookalike } = playout.findings.get(claim) as Finding;
    const asksIfDoomed = claim === CAN_ALWAYS_FINISH;
    for (let cut = Math.ceil(moves.length / 2); cut > 0; cut = cut > 4 ? Math.ceil(cut / 2) : cut - 1) {
      for (let end = moves.length; end >= cut && this.budget > 0; end -= cut > 4 ? cut : 1) {
        this.budget -= moves.length + (asksIfDoomed ? 10_000 : 0);
        const shorter = moves.toSpliced(end - cut, cut);
        const finding = lookalike
          ? this.player.twin?.compare(shorter, lookalike.toSpliced(end - cut, cut))
          : this.player.playThese(shorter, asksIfDoomed).findings.get(claim);
        if (finding)
          yield new Value({ moves: finding.moves, findings: new Map([[claim, finding]]), undecided: [] }, claim);
      }
    }
  }
}

/** Checks claims on random games. */
export function checkBySampling(
  model: Model,
  claims: readonly ClaimInfo[],
  sampling: Sampling,
  control: Control,
): Promise<Evidence> {
  return withSpotChecks(model.game, model.settings, () => sample(model, claims, sampling, control));
}

/** After each violation it starts again, so that the other claims see every game. */
async function sample(
  model: Model,
  claims: readonly ClaimInfo[],
  { games, seed }: Sampling,
  control: Control,
): Promise<Evidence> {
  if (!(games >= 1)) throw new InputError('Sampling needs at least one game.');
  const player = new Player(model, claims);
  const findings = new Map<string, Finding>();
  const undecided = new Set<string>();
  const witnessed = new Set(claims.filter(wantsWitness).map(({ id }) => id));
  const wanted = new Set([...claims.map(({ id }) => id), 'zones-in-bounds', 'moves-settle']);
  const brokenBy = (playout: Playout): string | undefined =>
    [...playout.findings.keys()].find((claim) => wanted.has(claim) && !witnessed.has(claim) && !findings.has(claim));
  const settle = (claim: string, finding: Finding): void => {
    findings.set(claim, finding);
    player.close(claim);
  };
  let played = 0;
  let moves = 0;
  const onPlayed = (playout: Playout): void => {
    if (played++ === 0) expectLockstep(model.game, model.settings, playout.moves.slice(0, LOCKSTEP_MOVES));
    moves += playout.moves.length;
    for (const claim of playout.undecided) undecided.add(claim);
    for (const [claim, finding] of playout.findings)
      if (witnessed.has(claim) && !findings.has(claim)) settle(claim, finding);
  };
  const isFaulty = (): boolean => findings.has('zones-in-bounds') || findings.has('moves-settle');
  const allDecided = (): boolean => claims.every(({ id }) => findings.has(id));

  let complete = false;
  while (!complete && !control.signal?.aborted && !isFaulty() && !allDecided()) {
    played = 0;
    moves = 0;
    const property = asyncProperty(new Games(player, brokenBy, onPlayed), async (playout) => {
      await breathe(control, () => `${played} of ${games} games`);
      if (control.signal?.aborted) throw new PreconditionFailure(true);
      return brokenBy(playout) === undefined;
    });
    const { counterexample, interrupted, errorInstance } = await check(property, { seed, numRuns: games });
    const claim = counterexample ? brokenBy(counterexample[0]) : undefined;
    if (counterexample && claim) settle(claim, counterexample[0].findings.get(claim) as Finding);
    else if (counterexample) throw errorInstance;
    else complete = !interrupted;
  }
  const stopped = control.signal?.aborted && !complete ? 'interrupted' : isFaulty() ? 'fault' : undefined;
  const { taken, readings } = model;
  return {
    findings,
    complete,
    stopped,
    undecided,
    comparedViews: player.twin !== undefined,
    states: moves + played,
    transitions: moves,
    games: played,
    taken,
    consulted: readings.consulted,
  };
}
