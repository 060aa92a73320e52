import type { Playhouse } from '../model/playhouse.ts';
import type { Card } from '../spec/cards.ts';
import type { Claim } from '../spec/claims.ts';
import { SpecError } from '../spec/errors.ts';
import type { AnyTypes } from '../spec/game.ts';
import type { PackedCardZone } from '../table/card-zone.ts';
import type { ClaimInfo } from './claims.ts';

/** Gives undefined, or if the claim is violated or witnessed, any detail worth telling. */
type Trigger = () => string | undefined;

export type OnTrigger = (claim: string, detail: string) => void;

interface Test {
  readonly id: string;
  readonly trigger: Trigger;
}

/** Evaluates a game's own claims on whatever a playhouse shows. Every engine uses it. */
export class Judge {
  private stateTests: readonly Test[] = [];
  private stepTests: readonly Test[] = [];

  constructor(house: Playhouse, claims: readonly ClaimInfo[]) {
    for (const { id } of claims) {
      const claim = house.game.invariants.claims[id];
      if (!claim) continue;
      const test = { id, trigger: triggerOf(house, id, claim) };
      if (claim.kind === 'step' || claim.kind === 'some-step') this.stepTests = [...this.stepTests, test];
      else this.stateTests = [...this.stateTests, test];
    }
    if (this.stepTests.length > 0) house.keepJournal();
  }

  state(onTrigger: OnTrigger): void {
    runTests(this.stateTests, onTrigger);
  }

  step(onTrigger: OnTrigger): void {
    runTests(this.stepTests, onTrigger);
  }

  /** Stops evaluating a claim that has been decided. */
  close(claim: string): void {
    this.stateTests = this.stateTests.filter(({ id }) => id !== claim);
    this.stepTests = this.stepTests.filter(({ id }) => id !== claim);
  }
}

function runTests(tests: readonly Test[], onTrigger: OnTrigger): void {
  for (let index = 0; index < tests.length; index++) {
    const detail = tests[index].trigger();
    if (detail !== undefined) onTrigger(tests[index].id, detail);
  }
}

function triggerOf(house: Playhouse, id: string, claim: Claim<AnyTypes>): Trigger {
  const { overview, onlookers, table } = house;
  const gives = (answer: boolean, wanted: boolean): boolean => {
    if (typeof answer !== 'boolean') throw new SpecError(`The claim ${id} must answer true or false.`, [id]);
    return answer === wanted;
  };
  switch (claim.kind) {
    case 'conserved':
      return () => table.miscount();
    case 'every': {
      const fails = (card: Card): boolean => gives(claim.test(card, overview), false);
      return () => {
        for (const zone of claim.zones(overview) as PackedCardZone[]) {
          if (zone.mayHold(fails)) return `${zone.name} holds ${zone.read().join(', ')}.`;
        }
        return undefined;
      };
    }
    case 'always':
      return () => (gives(claim.test(overview), false) ? '' : undefined);
    case 'each-seat':
    case 'sometimes': {
      const wanted = claim.kind === 'sometimes';
      return () => {
        for (const scene of onlookers)
          if (gives(claim.test(scene as never), wanted)) return wanted ? '' : `It is false for ${scene.me.name}.`;
        return undefined;
      };
    }
    case 'step':
    case 'some-step': {
      const wanted = claim.kind === 'some-step';
      return () =>
        (claim.move ?? house.move.type) === house.move.type && gives(claim.test(house.step), wanted) ? '' : undefined;
    }
  }
}
