import { ask } from '../chart/decision-tree.ts';
import type { Claim } from '../spec/claims.ts';
import type { AnyTypes } from '../spec/game.ts';
import type { Flowchart } from './flowchart.ts';
import { type Mask, maskOf } from './mask.ts';
import type { OpenTable } from './open-table.ts';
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

/** A test of the table after a move, whose cases between them check the whole claim. */
export function goalOf(table: OpenTable, claim: Claim<AnyTypes>): () => unknown {
  const { cases, diary } = table;
  const { overview, scenes } = table.stills.now;
  const anyOf = <Item>(items: readonly Item[]): Item => items[cases.split(0, items.length - 1)];
  switch (claim.kind) {
    case 'conserved':
      return () => diary.isBalanced;
    case 'every':
      return () => {
        const card = (anyOf(claim.zones(overview)) as OpenCardZone).anyKind();
        return card === undefined || claim.test(card, overview);
      };
    case 'always':
      return () => claim.test(overview);
    case 'each-seat':
      return () => claim.test(anyOf(scenes) as never);
    case 'step':
      return () => claim.test(table.step);
    default:
      return () => cases.doubt('only a claim of every state or every move can be proved');
  }
}

export function premisesOf(table: OpenTable, id: string, claim: Claim<AnyTypes>): Premise[] {
  const { overview, scenes } = table.stills.before;
  if (claim.kind === 'always') return [{ claim: id, allows: () => claim.test(overview) }];
  if (claim.kind === 'each-seat')
    return scenes.map((scene) => ({ claim: id, allows: () => claim.test(scene as never) }));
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

/** What a rule gives, if it reads neither the table nor its phase. */
function onEveryTable<Value>(table: OpenTable, rule: () => Value): Value | undefined {
  const { cases, phases } = table;
  const { before } = phases;
  phases.before = undefined as never;
  const ending = cases.follow([], rule);
  phases.before = before;
  table.facts.undoTo(0);
  return ending?.kind === 'answer' && cases.answers.length === 0 ? ending.value : undefined;
}
