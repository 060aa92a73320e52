import type { Playhouse } from '../model/playhouse.ts';
import type { Claim } from '../spec/claims.ts';
import { SpecError } from '../spec/errors.ts';
import type { AnyTypes, Game } from '../spec/game.ts';
import { generate, lines } from '../table/generate.ts';
import type { ClaimInfo } from './claims.ts';

/** Told of a claim that is violated or witnessed, with any detail worth telling. */
export type OnTrigger = (claim: string, detail: string) => void;

/** `open` marks the claims to evaluate, in the game's order. */
type Tests = (house: Playhouse, open: Uint8Array, onTrigger: OnTrigger) => void;

const compiled = new WeakMap<Game['invariants']['claims'], { state: Tests; step: Tests }>();

const isOfSteps = ({ kind }: Claim<AnyTypes>): boolean => kind === 'step' || kind === 'some-step';

/** Evaluates a game's own claims on whatever a playhouse shows. Every engine uses it. */
export class Judge {
  private readonly ids: readonly string[];
  private readonly open: Uint8Array;
  private readonly stateTests: Tests;
  private readonly stepTests: Tests | undefined;

  constructor(
    private readonly house: Playhouse,
    chosen: readonly ClaimInfo[],
  ) {
    const { claims } = house.game.invariants;
    const tests = compiled.get(claims) ?? compileClaims(claims);
    compiled.set(claims, tests);
    this.ids = Object.keys(claims);
    this.open = Uint8Array.from(this.ids, (id) => Number(chosen.some((claim) => claim.id === id)));
    this.stateTests = tests.state;
    this.stepTests = this.ids.some((id, index) => this.open[index] && isOfSteps(claims[id])) ? tests.step : undefined;
    if (this.stepTests) house.keepJournal();
  }

  state(onTrigger: OnTrigger): void {
    this.stateTests(this.house, this.open, onTrigger);
  }

  step(onTrigger: OnTrigger): void {
    this.stepTests?.(this.house, this.open, onTrigger);
  }

  /** Stops evaluating a claim that has been decided. */
  close(claim: string): void {
    const index = this.ids.indexOf(claim);
    if (index >= 0) this.open[index] = 0;
  }
}

/** Writes the claims out as code, so that each has a call site of its own and V8 can inline it. */
function compileClaims(claims: Game['invariants']['claims']): { state: Tests; step: Tests } {
  const listed = Object.entries(claims).map(([id, claim], index) => ({ id, claim, index }));
  const constants = listed.flatMap(({ id, claim, index }) => [
    [`id${index}`, id],
    ...['test', 'zones', 'move'].map((part) => [part + index, Reflect.get(claim, part)]),
  ]);
  const testsOf = (ofSteps: boolean): string =>
    lines(
      listed.filter(({ claim }) => isOfSteps(claim) === ofSteps),
      ({ claim, index }) => `if (open[${index}] === 1) { ${testOf(claim, index)} }`,
    );
  return generate(
    `return {
      state(house, open, onTrigger) { const { overview, onlookers } = house; ${testsOf(false)} },
      step(house, open, onTrigger) { const { step, move } = house; ${testsOf(true)} },
    };`,
    { ...Object.fromEntries(constants), refuseAnswer },
  );
}

/** The code of one claim, whose parts are constants that end in its index. */
function testOf(claim: Claim<AnyTypes>, index: number): string {
  const wanted = claim.kind === 'sometimes' || claim.kind === 'some-step';
  const triggers = (scene: string): string =>
    `((answer = test${index}(${scene})) !== ${!wanted} && (answer === ${wanted} || refuseAnswer(id${index})))`;
  const trigger = (detail = "''"): string => `onTrigger(id${index}, ${detail});`;
  switch (claim.kind) {
    case 'conserved':
      return `const detail = house.table.miscount(); if (detail !== undefined) ${trigger('detail')}`;
    case 'every':
      return `const fails = (card) => { let answer; return ${triggers('card, overview')}; };
        for (const zone of zones${index}(overview))
          if (zone.mayHold(fails)) { ${trigger("zone.name + ' holds ' + zone.read().join(', ') + '.'")} break; }`;
    case 'always':
      return `let answer; if (${triggers('overview')}) ${trigger()}`;
    case 'each-seat':
    case 'sometimes':
      return `for (let seat = 0, answer; seat < onlookers.length; seat++)
        if (${triggers('onlookers[seat]')}) {
          ${wanted ? trigger() : trigger("'It is false for ' + onlookers[seat].me.name + '.'")} break;
        }`;
    case 'step':
    case 'some-step':
      return `let answer; if (${claim.move === undefined ? '' : `move.type === move${index} && `}${triggers('step')}) ${trigger()}`;
  }
}

function refuseAnswer(id: string): never {
  throw new SpecError(`The claim ${id} must answer true or false.`, [id]);
}
