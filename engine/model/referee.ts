import type { AnyMachineSnapshot, AnyStateMachine } from 'xstate';
import { ask, bindCall, type Call, perform } from '../chart/decision-tree.ts';
import { withOwnErrors } from '../chart/guard-errors.ts';
import { firstSnapshot, nextSnapshot, noteTransition, SETTLE } from '../chart/macrostep.ts';
import type { TransitionInfo } from '../chart/wiring.ts';
import { labelOf, sameLabel } from '../table/labels.ts';
import type { TableJson } from '../table/packed-table.ts';
import { Listing, moverOf, type Offer, possibleMovers } from './offers.ts';
import { type MoveEvent, Playhouse } from './playhouse.ts';
import type { Position } from './settings.ts';

type AnyOffer = Omit<Offer, 'tree'>;

/** A legal move and the weight of its outcome among those of the same choice. */
export interface WeightedEvent {
  readonly event: MoveEvent;
  readonly weight: number;
}

/** A game as a plain XState machine whose context is the table's JSON. It uses no recorded decision. */
export class Referee extends Playhouse {
  /** Ready for `createActor`. */
  readonly machine: AnyStateMachine = this.chart.wiring.machineFor<TableJson>(() => this.clearTable(), {
    offers: (context, event) => this.select(context, event),
    isUnderway: (event) => event === this.accepted || event.type.startsWith('xstate.'),
    guard: (name, me) => ask(this, bindCall(this.game.machine.guards, name, me, this.move.seat)),
    act: (name, me) => this.act(bindCall(this.game.machine.actions, name, me, this.move.seat)),
    took: (transition, event) => {
      if (!event.type.startsWith('xstate.')) this.accepted = event;
      noteTransition(this.transitions, this.chart.wiring.transitions[transition]);
    },
  });
  /** The transitions of the latest move. */
  transitions: TransitionInfo[] = [];
  private actionsRun = new Set<string>();
  private accepted: object | undefined = undefined;
  /** The context that the table shows. */
  private laid: TableJson | undefined = undefined;
  private readonly offers: readonly AnyOffer[] = Object.entries(this.game.machine.moves).flatMap(([type, move]) => {
    const mover = moverOf(this.game, this.chart, type);
    return possibleMovers(move, this.scenes.length).map((seat) => ({
      type,
      seat,
      choose: move.choose,
      chance: move.chance,
      mover,
    }));
  });

  /** The first snapshot: the game set up, or the position that the settings start from. */
  start(): AnyMachineSnapshot {
    const { from } = this.settings;
    const first = this.show(from ? this.settle(from) : firstSnapshot(this.machine));
    this.table.expectPackable();
    return first;
  }

  private settle(from: Position): AnyMachineSnapshot {
    this.clearTable();
    this.lay(from.table);
    const snapshot = this.machine.resolveState({ value: from.state, context: this.table.read() });
    return snapshot.status === 'done' ? snapshot : nextSnapshot(this.machine, snapshot, SETTLE);
  }

  /** Lays a snapshot out on the table, for claims and views to look at. */
  show(snapshot: AnyMachineSnapshot): AnyMachineSnapshot {
    this.lay(snapshot.context);
    this.setPhase(this.chart.phases.of(snapshot.value));
    return snapshot;
  }

  /** Makes a legal move, leaving `step`, the journal and `transitions` to describe it. Throws any `PlayFault`. */
  play(snapshot: AnyMachineSnapshot, event: MoveEvent): AnyMachineSnapshot {
    this.show(snapshot);
    this.commit();
    const after = this.show(nextSnapshot(this.machine, snapshot, event));
    this.table.expectPackable();
    return after;
  }

  isLegal(snapshot: AnyMachineSnapshot, event: MoveEvent): boolean {
    return snapshot.status === 'active' && withOwnErrors(() => snapshot.can(event));
  }

  legalEvents(snapshot: AnyMachineSnapshot): WeightedEvent[] {
    return this.offeredEvents(snapshot).filter(({ event }) => this.isLegal(snapshot, event));
  }

  /** The moves that some active state handles, whether or not its guards allow them. */
  offeredEvents(snapshot: AnyMachineSnapshot): WeightedEvent[] {
    this.show(snapshot);
    const { phase } = this;
    const candidates: WeightedEvent[] = [];
    for (const offer of this.offers.filter(({ type, seat }) => this.chart.treeFor(phase, type, seat))) {
      const choices = new Listing();
      this.listChoices(offer, choices);
      for (const choice of choices.values) {
        const outcomes = new Listing();
        this.listOutcomes(offer, choice, outcomes);
        for (const [index, outcome] of outcomes.values.entries()) {
          this.move.outcome = outcome;
          candidates.push({ event: this.event, weight: outcomes.weights[index] });
        }
      }
    }
    return candidates;
  }

  /** Makes the event the current move, if the game offers it. */
  private select(context: TableJson, event: MoveEvent): boolean {
    const offer = this.offers.find(({ type, seat }) => type === event.type && seat === event.seat);
    this.beginMove();
    if (!offer) return false;
    this.lay(context);
    const choices = new Listing();
    this.listChoices(offer, choices);
    const choice = choices.values.findIndex((value) => sameLabel(labelOf(value), event.choice));
    if (choice < 0) return false;
    const outcomes = new Listing();
    this.listOutcomes(offer, choices.values[choice], outcomes);
    const outcome = outcomes.values.findIndex((value) => sameLabel(labelOf(value), event.outcome));
    this.move.outcome = outcomes.values[outcome];
    return outcome >= 0;
  }

  private clearTable(): TableJson {
    this.beginMove();
    this.move.begin('', undefined);
    this.lay({});
    return this.table.read();
  }

  private beginMove(): void {
    this.accepted = undefined;
    this.transitions = [];
    this.actionsRun = new Set();
    this.move.actions = this.actionsRun;
    this.journal.clear();
  }

  private lay(context: TableJson): void {
    if (context === this.laid) return;
    this.laid = undefined;
    this.table.write(context);
    this.laid = context;
  }

  private act(call: Call): TableJson {
    this.laid = undefined;
    this.actionsRun.add(call.name);
    return this.table.changesBy(() => perform(this, call));
  }
}
