import { ask } from '../chart/decision-tree.ts';
import type { Claim } from '../spec/claims.ts';
import type { AnyTypes } from '../spec/game.ts';
import { loopOf } from '../spec/loops.ts';
import type { Flowchart } from './flowchart.ts';
import { type Mask, maskOf } from './mask.ts';
import type { OpenTable } from './open-table.ts';
import type { Side } from './variables.ts';
import type { OpenCardZone } from './zones/card-zone.ts';

/** Something that a proof may assume of the table on which a move begins. */
export interface Premise {
  /** The claim that says so. That play is at rest needs none. */
  readonly claim: string | undefined;
  /** False only in a case whose tables it rules out. */
  allows(): unknown;
  /** The only kinds that some zones hold. */
  readonly limits?: readonly (readonly [OpenCardZone, Mask])[];
}

/** Tests of the table after a move, whose cases between them check the whole claim. They pair with its premises. */
export function goalsOf(table: OpenTable, claim: Claim<AnyTypes>): (() => unknown)[] {
  const { cases, diary } = table;
  const { overview } = table.stills.now;
  switch (claim.kind) {
    case 'conserved':
      return [() => diary.isBalanced];
    case 'every':
      return [
        () => {
          const zones = claim.zones(overview) as OpenCardZone[];
          const card = zones[cases.split(0, zones.length - 1)].anyKind();
          return card === undefined || claim.test(card, overview);
        },
      ];
    case 'always':
    case 'each-seat':
      return partsOf(table, claim, 'now');
    case 'step':
      return [() => claim.test(table.step)];
    default:
      return [() => cases.doubt('only a claim of every state or every move can be proved')];
  }
}

export function premisesOf(table: OpenTable, id: string, claim: Claim<AnyTypes>): Premise[] {
  const { overview } = table.stills.before;
  if (claim.kind === 'always' || claim.kind === 'each-seat')
    return partsOf(table, claim, 'before').map((allows) => ({ claim: id, allows }));
  if (claim.kind !== 'every') return [];
  const zonesOf = (): OpenCardZone[] => claim.zones(overview) as OpenCardZone[];
  const allows = (): boolean =>
    zonesOf().every((zone) => zone.surelyHeld().every((card) => claim.test(card, overview)));
  const limits = onEveryTable(table, () => {
    const kinds = maskOf(overview.cards, (card) => claim.test(card, overview));
    return zonesOf().map((zone) => [zone, kinds] as const);
  });
  return [{ claim: id, allows, limits }];
}

/** A move begins only once no `always` transition is due. */
export function atRest(table: OpenTable, flowchart: Flowchart): Premise {
  return {
    claim: undefined,
    allows() {
      const phase = table.phaseOn('before');
      let point = flowchart.start(phase);
      while (point.kind === 'guard') point = point.next(ask(table.stills.before, point.call));
      return point.kind === 'rest' && point.phase === phase;
    },
  };
}

/** The separate tests that a claim of every state comes to. */
function partsOf(
  table: OpenTable,
  claim: Claim<AnyTypes> & { kind: 'always' | 'each-seat' | 'sometimes' },
  side: Side,
): (() => unknown)[] {
  const { overview, scenes } = table.stills[side];
  const loop = loopOf(claim.test);
  return (claim.kind === 'always' ? [overview] : scenes).flatMap((scene) => {
    const items = loop && onEveryTable(table, () => loop.items(scene));
    return items ? items.map((item) => () => loop.act(scene, item)) : [() => claim.test(scene as never)];
  });
}

/** What a rule gives, if it reads neither the table nor its phase. */
function onEveryTable<Value>(table: OpenTable, rule: () => Value): Value | undefined {
  const { cases, phases } = table;
  const actual = { ...phases };
  Object.assign(phases, { before: undefined, now: undefined });
  const ending = cases.follow([], rule);
  Object.assign(phases, actual);
  table.facts.undoTo(0);
  return ending?.kind === 'answer' && cases.answers.length === 0 ? ending.value : undefined;
}
