import type { Model } from '../model/model.ts';
import type { MoveEvent } from '../model/playhouse.ts';
import type { Snapshot } from '../search/checkpoints.ts';
import type { Observer } from '../search/search.ts';
import type { PlayFault } from '../table/faults.ts';
import { type ClaimInfo, NO_STUCK_STATE } from './claims.ts';
import { STUCK } from './evidence.ts';
import { Judge } from './judge.ts';

interface Sighting {
  readonly claim: string;
  readonly state: number;
  readonly lastMove?: MoveEvent;
  readonly detail: string;
}

interface Report {
  readonly sightings: readonly Sighting[];
  /** Coverage so far, when it has grown since the last report. */
  readonly used?: { readonly taken: readonly number[]; readonly consulted: readonly number[] };
}

const countMarks = (marks: Uint8Array): number => marks.reduce((sum, mark) => sum + mark, 0);

/** Notes where a search first triggers each claim, which is at the least depth. */
export class ClaimObserver implements Observer<Report> {
  isSatisfied = false;
  /** The first sighting of each claim, among the reports absorbed. */
  readonly sightings = new Map<string, Sighting>();
  private readonly judge: Judge;
  private readonly decided = new Set<string>();
  /** The claims that this thread has sighted. It meets states in rising order, so a second sighting adds nothing. */
  private readonly sighted = new Set<string>();
  private unreported: Sighting[] = [];
  private marksReported = 0;
  private at = 0;

  constructor(
    private readonly model: Model,
    private readonly claims: readonly ClaimInfo[],
  ) {
    this.judge = new Judge(model, claims);
  }

  state(id: number): void {
    this.at = id;
    this.judge.state(this.sight);
  }

  step(): void {
    this.judge.step(this.sightStep);
  }

  stuck(): void {
    this.sight(NO_STUCK_STATE, STUCK);
  }

  fault(_from: number, fault: PlayFault): void {
    this.sightStep(fault.claim, fault.message);
  }

  /** Stops looking for a claim, and ends the search if it was the last. */
  decide(claim: string): void {
    this.decided.add(claim);
    this.judge.close(claim);
    this.isSatisfied = this.claims.every(({ id }) => this.decided.has(id));
  }

  takeReport(): Report {
    const { taken, readings } = this.model;
    const marks = countMarks(taken) + countMarks(readings.consulted);
    const report = { sightings: this.unreported, used: marks > this.marksReported ? this.used : undefined };
    this.unreported = [];
    this.marksReported = marks;
    return report;
  }

  absorb({ sightings, used }: Report): void {
    const { taken, readings } = this.model;
    for (const sighting of sightings.filter(({ claim }) => !this.sightings.has(claim))) {
      this.sightings.set(sighting.claim, sighting);
      this.decide(sighting.claim);
    }
    for (const [index, mark] of used?.taken.entries() ?? []) taken[index] |= mark;
    for (const [index, mark] of used?.consulted.entries() ?? []) readings.consulted[index] |= mark;
  }

  snapshot(): Snapshot<Report> {
    return { lists: {}, data: { sightings: [...this.sightings.values()], used: this.used } };
  }

  resume(data: unknown): void {
    this.absorb(data as Report);
  }

  private get used(): Report['used'] {
    return { taken: [...this.model.taken], consulted: [...this.model.readings.consulted] };
  }

  private readonly sightStep = (claim: string, detail: string): void => this.sight(claim, detail, this.model.event);

  private readonly sight = (claim: string, detail: string, lastMove?: MoveEvent): void => {
    if (this.sighted.has(claim)) return;
    this.sighted.add(claim);
    this.unreported.push({ claim, state: this.at, lastMove, detail });
    this.judge.close(claim);
  };
}
