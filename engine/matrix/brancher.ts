import type { Model } from '../model/model.ts';
import type { Reading } from '../model/readings.ts';
import type { Combination } from './combination.ts';
import { assign, exclude, firstOf, type Members, membersWhere, NONE } from './sets.ts';

/** One reading of a ruling on which the combinations are divided. */
interface Variant {
  readonly read: Reading;
  readonly members: Members;
  /** It has given another answer than the leader's reading during this run. */
  dissents: boolean;
}

const NO_ANSWER = Symbol('no answer');

/**
 * Runs rules once for many combinations. One of them leads: its readings give the answers. The run then stands
 * for every combination whose own readings would have answered all its questions alike.
 */
export class Brancher {
  /** The combination that leads the current run. */
  leader = 0;
  /** By ruling, whether its readings have ever disagreed. */
  readonly disagreed: Uint8Array;
  private readonly dissenters: Variant[] = [];

  constructor(
    private readonly model: Model,
    combinations: readonly Combination[],
  ) {
    const { readings, game, settings } = model;
    this.disagreed = new Uint8Array(readings.ids.length);
    for (const [ruling, declared] of Object.values(game.rulings).entries()) {
      const id = readings.ids[ruling];
      const chosen = combinations.map((combination) => combination[id] ?? settings.rulings[id]);
      const names = [...new Set(chosen)];
      const variants = names.map((name) => ({
        read: declared.readings[name],
        members: membersWhere(chosen.length, (index) => chosen[index] === name),
        dissents: false,
      }));
      const byCombination = chosen.map((name) => variants[names.indexOf(name)]);
      readings.inForce[ruling] = names.length > 1 ? this.poll(ruling, variants, byCombination) : variants[0].read;
    }
  }

  /** Begins a run for the first of the waiting combinations, if there is one. */
  begin(waiting: Members): boolean {
    const { dissenters } = this;
    while (dissenters.length > 0) (dissenters.pop() as Variant).dissents = false;
    this.leader = firstOf(waiting);
    return this.leader !== NONE;
  }

  /** Whether the run so far stands for every combination. */
  get isUnanimous(): boolean {
    return this.dissenters.length === 0;
  }

  /** Moves the combinations that the run stands for, its leader among them, from `waiting` into `served`. */
  end(waiting: Members, served: Members): void {
    const { dissenters } = this;
    assign(served, waiting);
    for (let index = 0; index < dissenters.length; index++) exclude(served, dissenters[index].members);
    exclude(waiting, served);
  }

  private poll(ruling: number, variants: readonly Variant[], byCombination: readonly Variant[]): Reading {
    const { lock } = this.model;
    return (scene, ...args) => {
      const own = byCombination[this.leader];
      const { writable } = lock;
      // A reading that changes the table then gives no answer, and so agrees with none.
      lock.writable = false;
      const answer = attempt(own.read, scene, args);
      for (let index = 0; index < variants.length; index++) {
        const other = variants[index];
        if (other === own || other.dissents) continue;
        if (answer !== NO_ANSWER && sameAnswer(answer, attempt(other.read, scene, args))) continue;
        other.dissents = true;
        this.dissenters.push(other);
        this.disagreed[ruling] = 1;
      }
      lock.writable = writable;
      return answer === NO_ANSWER ? own.read(scene, ...args) : answer;
    };
  }
}

/** A reading may make no sense of a table that it never reaches. If it does reach it, its own run will throw. */
function attempt(read: Reading, scene: unknown, args: readonly unknown[]): unknown {
  try {
    return read(scene, ...args);
  } catch {
    return NO_ANSWER;
  }
}

function sameAnswer(first: unknown, second: unknown): boolean {
  if (first === second) return true;
  if (!Array.isArray(first) || !Array.isArray(second)) return false;
  return first.length === second.length && first.every((part, index) => sameAnswer(part, second[index]));
}
