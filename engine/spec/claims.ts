import { allOf } from './loops.ts';
import type { CardOf, GameTypes, MoveType, Scene, Standing, StepScene, TableScene } from './scene.ts';
import type { CardZone } from './zones.ts';

interface Statement {
  readonly sentence: string;
  readonly clauses?: readonly string[];
}

type TableTest<G extends GameTypes> = (scene: TableScene<G> & Standing) => boolean;
type SeatTest<G extends GameTypes> = (scene: Scene<G, never> & Standing) => boolean;
type StepTest<G extends GameTypes> = (step: StepScene<G>) => boolean;

/** One sentence about a game, and the predicate that decides it. */
export type Claim<G extends GameTypes> = Statement &
  (
    | { readonly kind: 'conserved' }
    | {
        readonly kind: 'every';
        zones(scene: TableScene<G>): readonly CardZone<CardOf<G>>[];
        test(card: CardOf<G>, scene: TableScene<G>): boolean;
      }
    | { readonly kind: 'always'; readonly test: TableTest<G> }
    | { readonly kind: 'each-seat' | 'sometimes'; readonly test: SeatTest<G> }
    | { readonly kind: 'step' | 'some-step'; readonly move?: MoveType<G>; readonly test: StepTest<G> }
  );

/** The words in which one game's claims are made. */
export interface ClaimWords<G extends GameTypes> {
  /** Each kind of card numbers its `copies`, in every state. */
  conserved(sentence: string): Claim<G>;
  /** Every card in these zones passes the test, in every state. Cards that may lie unseen there count. */
  every(
    sentence: string,
    zones: (scene: TableScene<G>) => readonly CardZone<CardOf<G>>[],
    test: (card: CardOf<G>, scene: TableScene<G>) => boolean,
  ): Claim<G>;
  /** True of the table in every state. */
  always(sentence: string, test: TableTest<G>): Claim<G>;
  /** True in every state with each seat as `me`. */
  eachSeat(sentence: string, test: SeatTest<G>): Claim<G>;
  /** As `eachSeat`, of each of some things. `prove` can take them one by one, and not in every combination. */
  eachOf<Item>(
    sentence: string,
    items: (scene: Scene<G, never>) => readonly Item[],
    test: (item: Item, scene: Scene<G, never> & Standing) => boolean,
  ): Claim<G>;
  /** True in some reachable state with some seat as `me`. */
  sometimes(sentence: string, test: SeatTest<G>): Claim<G>;
  /** True of every move. */
  everyStep(sentence: string, test: StepTest<G>): Claim<G>;
  /** True of every move of one type. */
  everyMove<Type extends MoveType<G>>(
    move: Type,
    sentence: string,
    test: (step: StepScene<G, Type>) => boolean,
  ): Claim<G>;
  /** True of some move that can be reached. */
  someStep(sentence: string, test: StepTest<G>): Claim<G>;
  /** Ties a claim to the clauses that it carries. */
  citing(clauses: readonly string[], claim: Claim<G>): Claim<G>;
}

export function claimsOf<G extends GameTypes>(): ClaimWords<G> {
  return {
    conserved: (sentence) => ({ kind: 'conserved', sentence }),
    every: (sentence, zones, test) => ({ kind: 'every', sentence, zones, test }),
    always: (sentence, test) => ({ kind: 'always', sentence, test }),
    eachSeat: (sentence, test) => ({ kind: 'each-seat', sentence, test }),
    eachOf: (sentence, items, test) => ({ kind: 'each-seat', sentence, test: allOf(items, test) }),
    sometimes: (sentence, test) => ({ kind: 'sometimes', sentence, test }),
    everyStep: (sentence, test) => ({ kind: 'step', sentence, test }),
    everyMove: (move, sentence, test) => ({ kind: 'step', move, sentence, test: test as StepTest<G> }),
    someStep: (sentence, test) => ({ kind: 'some-step', sentence, test }),
    citing: (clauses, claim) => ({ ...claim, clauses }),
  };
}

/** A game's claims, by id. */
export interface Invariants<G extends GameTypes> {
  /**
   * What is claimed about finishing: that every game ends, or only that an ending stays within reach,
   * which allows endless play. Both bring `no-stuck-state` and `can-always-finish`.
   */
  readonly finishing: 'certain' | 'possible' | 'unchecked';
  /** Leaves out `secrets-kept`, which a game with hidden zones otherwise has. */
  readonly secrets?: 'unchecked';
  readonly claims: Readonly<Record<string, Claim<G>>>;
  /** The ids of the claims that `prove` takes on by default. */
  readonly prove?: readonly string[];
}
