import type { Arrival, Decision, DecisionTree } from '../chart/decision-tree.ts';
import { SpecError } from '../spec/errors.ts';
import type { Reduction } from '../symmetry/reduction.ts';
import { PlayFault } from '../table/faults.ts';
import { labelOf, sameLabel } from '../table/labels.ts';
import { Listing, type Offer, offersIn } from './offers.ts';
import { type MoveEvent, Playhouse } from './playhouse.ts';

/** Told of each legal move in turn. The model's `move` and `event` say which it is. */
export interface StepVisitor {
  /** The table shows the move's result. `weight` is its outcome's, and `isFirst` marks a new choice. */
  step(weight: number, isFirst: boolean): void;
  fault(fault: PlayFault): void;
}

/** A legal choice, before chance has its say. */
export interface Choice {
  readonly offer: Offer;
  readonly value: unknown;
}

/** A game on the fast path: XState's recorded decisions, replayed on one packed table. */
export class Model extends Playhouse {
  /** By id, whether a transition has been taken. */
  taken = new Uint8Array(this.chart.wiring.transitions.length);
  /** Set to make searches of this model keep one of each set of mirror images. */
  reduction: Reduction | undefined = undefined;
  private readonly offersByPhase: Offer[][] = [];
  private readonly choices = new Listing();
  private readonly outcomes = new Listing();

  /** Sets the game up, or lays out the position that the settings start from. Throws any `PlayFault`. */
  start(): void {
    const { chart, table } = this;
    const { from } = this.settings;
    table.write(from?.table ?? {});
    this.move.begin('', undefined);
    if (from)
      this.setPhase(chart.phases.of(this.game.machine.chart.resolveState({ value: from.state, context: {} }).value));
    if (!from) this.run(chart.opening);
    else if (this.phase.ending === undefined) this.run(chart.settling(this.phase));
    table.expectPackable();
    this.commit();
  }

  load(words: Int32Array, offset: number): void {
    this.codec.unpack(words, offset);
  }

  pack(words: Int32Array, offset: number): void {
    this.codec.pack(words, offset);
  }

  /** Packs the state by which a search knows this one. */
  packCanonical(words: Int32Array, offset: number): void {
    if (this.reduction) this.reduction.packLeast(words, offset);
    else this.codec.pack(words, offset);
  }

  /** Undoes a move that was not committed. */
  revert(): void {
    this.codec.revert();
  }

  /** Makes and undoes each legal move, in a stable order, and counts them. */
  expand(visitor: StepVisitor): number {
    const { choices, offers } = this;
    let moves = 0;
    for (let index = 0; index < offers.length; index++) {
      const offer = offers[index];
      if (offer.choose === undefined) moves += this.begin(offer) ? this.expandChoice(offer, undefined, visitor) : 0;
      else {
        this.listChoices(offer, choices);
        for (let choice = 0; choice < choices.size; choice++)
          moves += this.expandChoice(offer, choices.values[choice], visitor);
      }
    }
    return moves;
  }

  /** The legal choices of every seat, without making any. */
  legalChoices(): Choice[] {
    const { choices } = this;
    const legal: Choice[] = [];
    for (const offer of this.offers) {
      this.listChoices(offer, choices);
      for (let index = 0; index < choices.size; index++) {
        const choice = { offer, value: choices.values[index] };
        if (this.outcomesIfLegal(choice)) legal.push(choice);
      }
    }
    return legal;
  }

  /** As `outcomesOf`, for one of `listChoices`, which the statechart may yet refuse. */
  outcomesIfLegal(choice: Choice): Listing | undefined {
    const outcomes = this.outcomesOf(choice);
    if (outcomes.size === 0) return undefined;
    this.move.outcome = outcomes.values[0];
    return choice.offer.tree.run(this, true) ? outcomes : undefined;
  }

  /** Begins a legal choice and gives what chance may then bring. The listing is reused. */
  outcomesOf({ offer, value }: Choice): Listing {
    this.move.begin(offer.type, offer.seat);
    this.listOutcomes(offer, value, this.outcomes);
    return this.outcomes;
  }

  /** Makes the move begun by `outcomesOf`. Follow it with `commit` or `revert`. Throws any `PlayFault`. */
  play({ offer }: Choice, outcome: unknown): void {
    this.move.outcome = outcome;
    if (!this.run(offer.tree)) throw partlyLegal(offer);
  }

  /** Makes a move if it is legal, as `play` does. */
  playEvent(event: MoveEvent): boolean {
    const choice = this.legalChoices().find(
      ({ offer, value }) =>
        offer.type === event.type && offer.seat === event.seat && sameLabel(labelOf(value), event.choice),
    );
    if (!choice) return false;
    const { values, size } = this.outcomesOf(choice);
    const index = values.slice(0, size).findIndex((value) => sameLabel(labelOf(value), event.outcome));
    if (index >= 0) this.play(choice, values[index]);
    return index >= 0;
  }

  /** What might be played in this phase, by seat. */
  get offers(): readonly Offer[] {
    const index = this.table.phase.head;
    this.offersByPhase[index] ??= offersIn(this.game, this.chart, this.phase, this.scenes.length);
    return this.offersByPhase[index];
  }

  private expandChoice(offer: Offer, choice: unknown, visitor: StepVisitor): number {
    const { outcomes, move } = this;
    move.choice = choice;
    if (offer.chance === undefined) return this.visit(offer, visitor, 1, true);
    this.listOutcomes(offer, choice, outcomes);
    let legal = 0;
    for (let index = 0; index < outcomes.size; index++) {
      move.outcome = outcomes.values[index];
      legal += this.visit(offer, visitor, outcomes.weights[index], index === 0);
    }
    if (legal > 0 && legal < outcomes.size) throw partlyLegal(offer);
    return legal;
  }

  /** Makes, shows and undoes the current move. Gives 1 if it is legal, and otherwise 0. */
  private visit(offer: Offer, visitor: StepVisitor, weight: number, isFirst: boolean): number {
    try {
      if (!this.run(offer.tree)) return 0;
      visitor.step(weight, isFirst);
    } catch (error) {
      if (!(error instanceof PlayFault)) throw error;
      visitor.fault(error);
    }
    this.codec.revert();
    return 1;
  }

  private run(tree: DecisionTree): boolean {
    const { lock } = this;
    lock.journal?.clear();
    let decision: Decision;
    try {
      decision = tree.run(this, false);
    } catch (error) {
      lock.writable = false;
      throw error;
    }
    if (decision === false) return false;
    const arrival = decision as Arrival;
    this.setPhase(arrival.phase);
    this.move.actions = arrival.actions;
    if (arrival.countedBy !== this.taken) this.count(arrival);
    return true;
  }

  /** Starts afresh the record of which transitions and rulings play has used. */
  forgetCoverage(): void {
    this.taken = new Uint8Array(this.taken.length);
    this.readings.consulted.fill(0);
  }

  private count(arrival: Arrival): void {
    arrival.countedBy = this.taken;
    for (const { id } of arrival.transitions) this.taken[id] = 1;
  }
}

function partlyLegal({ type }: Offer): SpecError {
  return new SpecError(
    `The statechart refuses some outcomes of ${type} and accepts others, so its chances do not add up.`,
    ['on', type],
  );
}
