import { Arbitrary, asyncProperty, check, Stream, Value } from 'fast-check';
import { breathe, type Control } from '../search/control.ts';
import { CAN_ALWAYS_FINISH } from './claims.ts';
import { type Finding, STUCK } from './evidence.ts';
import type { Player } from './playout.ts';

/** Shrinking one violation may replay about this many moves. */
const SHRINK_BUDGET = 1_000_000;

/** A game that breaks a claim. It shrinks by leaving moves out, for as long as it breaks the same claim. */
class Violation extends Arbitrary<Finding> {
  private budget = SHRINK_BUDGET;

  constructor(
    private readonly player: Player,
    private readonly claim: string,
    private readonly found: Finding,
    private readonly signal: AbortSignal | undefined,
  ) {
    super();
  }

  generate(): Value<Finding> {
    return new Value(this.found, undefined);
  }

  canShrinkWithoutContext(_value: unknown): _value is Finding {
    return false;
  }

  shrink(finding: Finding): Stream<Value<Finding>> {
    return this.signal?.aborted ? Stream.nil() : new Stream(this.shorterGames(finding));
  }

  private *shorterGames({ moves, lookalike }: Finding): IterableIterator<Value<Finding>> {
    // Asking takes a search, which a game that is simply stuck can do without.
    const asksIfDoomed = this.claim === CAN_ALWAYS_FINISH && this.found.detail !== STUCK;
    for (let cut = Math.ceil(moves.length / 2); cut > 0; cut = cut > 4 ? Math.ceil(cut / 2) : cut - 1) {
      for (let end = moves.length; end >= cut && this.budget > 0; end -= cut > 4 ? cut : 1) {
        this.budget -= moves.length + (asksIfDoomed ? 10_000 : 0);
        const shorter = moves.toSpliced(end - cut, cut);
        const finding = lookalike
          ? this.player.twin?.compare(shorter, lookalike.toSpliced(end - cut, cut))
          : this.player.playThese(shorter, asksIfDoomed).findings.get(this.claim);
        if (finding) yield new Value(finding, undefined);
      }
    }
  }
}

/** A shorter game that breaks the same claim, if one can be found. */
export async function shrink(player: Player, claim: string, found: Finding, control: Control): Promise<Finding> {
  const isKept = asyncProperty(new Violation(player, claim, found, control.signal), async ({ moves }) => {
    await breathe(control, () => `${claim} is broken in ${moves.length} moves`);
    return false;
  });
  return (await check(isKept, { numRuns: 1 })).counterexample?.[0] ?? found;
}
