import type { AnyMachineSnapshot } from 'xstate';
import type { MoveEvent, Result } from '../model/playhouse.ts';
import { Referee, type WeightedEvent } from '../model/referee.ts';
import type { Settings } from '../model/settings.ts';
import { Narrator, wordFor } from '../replay/narrator.ts';
import type { Game } from '../spec/game.ts';
import { faultOf } from '../table/faults.ts';
import { sameLabel } from '../table/labels.ts';
import { bookkeepingOf } from './lay-table.ts';
import { clausesOf, inWords, type Refusal, refusalByGuards, refusalToOffer } from './refusal.ts';

/** A move that a person asks about. With no `outcome` it stands for every one that chance may bring. */
export interface Intent extends MoveEvent {
  /** Its choice, or with no choice its outcome, is none that any reading offers. */
  readonly isStray?: boolean;
}

/** One move that the game offers, legal or not. */
export interface Candidate extends WeightedEvent {
  readonly text: string;
  readonly isLegal: boolean;
}

/** What one outcome of a legal move does. */
export interface Effect {
  readonly event: MoveEvent;
  readonly text: string;
  readonly chance: number;
  readonly changes: readonly string[];
  readonly clauses: readonly string[];
  readonly result?: Result;
  /** Why the rules cannot finish the move. */
  readonly fault?: string;
  /** The choices that are legal afterwards. */
  readonly next: readonly string[];
}

export type Answer =
  ({ readonly legal: false } & Refusal) | { readonly legal: true; readonly effects: readonly Effect[] };

export function choiceKey({ type, seat, choice }: MoveEvent): string {
  return JSON.stringify([type, seat, choice]);
}

/** A choice in few words, whatever chance then brings. */
export function nameChoice(seats: readonly string[], { type, seat, choice }: MoveEvent): string {
  const mover = seat === undefined ? 'Chance' : seats[seat];
  return `${mover}: ${inWords(type)} ${choice === undefined ? '' : wordFor(choice)}`.trimEnd();
}

/** One position under one set of readings, for asking about moves. */
export class Hearing {
  readonly referee: Referee;
  private readonly narrator: Narrator;
  private readonly snapshot: AnyMachineSnapshot;

  constructor(game: Game, settings: Settings) {
    this.referee = new Referee(game, settings);
    this.narrator = new Narrator(this.referee);
    this.snapshot = this.referee.start();
  }

  /** The ids of the rulings that the answers so far depended on. */
  get consulted(): string[] {
    const { ids, consulted } = this.referee.readings;
    return ids.filter((_, index) => consulted[index]);
  }

  candidates(): Candidate[] {
    const { referee, snapshot } = this;
    return referee.offeredEvents(snapshot).map((offered) => {
      const isLegal = referee.isLegal(snapshot, offered.event);
      return { ...offered, isLegal, text: this.describe(offered.event, isLegal) };
    });
  }

  /** Each legal choice once, in words that `--move` takes. */
  legalChoices(): string[] {
    const legal = this.candidates().filter(({ isLegal }) => isLegal);
    const keys = legal.map(({ event }) => choiceKey(event));
    return legal.flatMap(({ event, text }, index) => {
      if (keys[index - 1] === keys[index]) return [];
      return keys[index + 1] === keys[index] ? this.nameChoice(event) : text;
    });
  }

  nameChoice(move: MoveEvent): string {
    return nameChoice(this.referee.table.pack.seatNames, move);
  }

  answer(intent: Intent): Answer {
    const { referee, snapshot } = this;
    const ofType = referee
      .offeredEvents(snapshot)
      .filter(({ event }) => event.type === intent.type && event.seat === (intent.seat ?? event.seat));
    const ofChoice = ofType.filter(({ event }) => sameLabel(event.choice, intent.choice));
    const meant = ofChoice.filter(
      ({ event }) => intent.outcome === undefined || sameLabel(event.outcome, intent.outcome),
    );
    if (intent.isStray || meant.length === 0) {
      const mismatch = ofChoice.length > 0 ? 'Chance cannot bring that here.' : this.listChoices(ofType);
      return { legal: false, ...refusalToOffer(referee, intent, mismatch) };
    }
    if (!referee.isLegal(snapshot, meant[0].event))
      return { legal: false, ...refusalByGuards(referee, snapshot, meant[0].event) };
    const total = ofChoice.reduce((sum, { weight }) => sum + weight, 0);
    return { legal: true, effects: meant.map(({ event, weight }) => this.effectOf(event, weight / total)) };
  }

  private listChoices(offered: readonly WeightedEvent[]): string | undefined {
    if (offered.length === 0) return undefined;
    const { type, seat } = offered[0].event;
    const mover = seat === undefined ? 'chance' : this.referee.table.pack.seatNames[seat];
    return `That is not among the things that ${mover} can ${inWords(type)} here.`;
  }

  private describe(event: MoveEvent, isLegal: boolean): string {
    try {
      return this.narrator.describe(this.snapshot, event);
    } catch (error) {
      // A game need have words only for its legal moves.
      if (isLegal) throw error;
      return this.nameChoice(event);
    }
  }

  private effectOf(event: MoveEvent, chance: number): Effect {
    const { referee, narrator, snapshot } = this;
    const text = narrator.describe(snapshot, event);
    let after = snapshot;
    const fault = faultOf(() => {
      after = referee.play(snapshot, event);
    });
    const changes = narrator.changesSince(
      { ...snapshot.context, ...bookkeepingOf(referee, after.context) },
      after.context,
    );
    const effect = { event, text, chance, changes, clauses: clausesOf(referee.transitions) };
    if (fault) return { ...effect, fault: fault.message, next: [] };
    return { ...effect, result: referee.result, next: this.choicesAfter(after) };
  }

  /** What only the next move consults has no bearing on this one. */
  private choicesAfter(snapshot: AnyMachineSnapshot): string[] {
    const { referee } = this;
    const consulted = referee.readings.consulted.slice();
    const choices = new Map(referee.offeredEvents(snapshot).map(({ event }) => [choiceKey(event), event]));
    const legal = [...choices.values()].filter((event) => referee.isLegal(snapshot, event));
    referee.readings.consulted.set(consulted);
    return legal.map((event) => this.nameChoice(event));
  }
}
