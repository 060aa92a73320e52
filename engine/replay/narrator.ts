import type { AnyMachineSnapshot } from 'xstate';
import type { MoveEvent } from '../model/playhouse.ts';
import type { Referee } from '../model/referee.ts';
import { byId } from '../model/settings.ts';
import { counted } from '../report/words.ts';
import { PackedCardZone } from '../table/card-zone.ts';
import { faultOf, type PlayFault } from '../table/faults.ts';
import type { Entry } from '../table/journal.ts';
import { type Label, partsOf, sameLabel } from '../table/labels.ts';
import type { TableJson } from '../table/packed-table.ts';
import type { DeclaredZone } from '../table/zone.ts';

/** More cards than this in one change are counted, not named. */
const MAX_NAMED_CARDS = 6;

/** One move in the players' words. */
export interface Telling {
  readonly text: string;
  readonly changes: readonly string[];
  readonly clauses: readonly string[];
  /** As `ruling=reading`, those under another reading of which it would have gone differently. */
  readonly rulings: readonly string[];
}

/** Plays moves through a referee and tells them, to the referee or as one seat sees them. */
export class Narrator {
  constructor(
    private readonly referee: Referee,
    private readonly viewer?: number,
  ) {
    referee.keepJournal();
  }

  /** As `ruling=reading`, the rulings under another reading of which `observe` gives something else. */
  rulingsDeciding(observe: () => unknown): string[] {
    const { readings, game, settings } = this.referee;
    const look = (): string | undefined => {
      try {
        return JSON.stringify(observe());
      } catch (error) {
        // Another reading may make no sense of this table, which is a difference too.
        return String(error);
      }
    };
    readings.consulted.fill(0);
    const seen = look();
    const consulted = readings.ids.filter((_, index) => readings.consulted[index]);
    const deciding = consulted.filter((id) =>
      Object.keys(byId(game.rulings)[id].readings).some((rival) => {
        if (rival === settings.rulings[id]) return false;
        readings.use({ ...settings.rulings, [id]: rival });
        return look() !== seen;
      }),
    );
    readings.use(settings.rulings);
    return deciding.map((id) => `${id}=${settings.rulings[id]}`);
  }

  /** The words for a legal move, without making it. */
  describe(snapshot: AnyMachineSnapshot, event: MoveEvent): string {
    const { referee, viewer } = this;
    referee.isLegal(referee.show(snapshot), event);
    const { tell, tellOthers } = referee.game.machine.moves[event.type];
    const scene = referee.onlookers[event.seat ?? referee.inTurn()];
    return tellOthers && viewer !== undefined && viewer !== event.seat ? tellOthers(scene as never) : tell(scene);
  }

  /** Makes a legal move. After a fault the snapshot is the one that was given. */
  play(
    snapshot: AnyMachineSnapshot,
    event: MoveEvent,
    namesRulings = true,
  ): { snapshot: AnyMachineSnapshot; telling: Telling; fault?: PlayFault } {
    const { referee, viewer } = this;
    const text = this.describe(snapshot, event);
    let after = snapshot;
    const resultOf = (): unknown =>
      referee.isLegal(snapshot, event) && referee.play(snapshot, event) && referee.position;
    // Which rulings were at stake, or which clauses applied, can give a secret away.
    const rulings = namesRulings && viewer === undefined ? this.rulingsDeciding(resultOf) : [];
    referee.show(snapshot);
    const seenBefore = new Set(this.seenZones());
    const fault = faultOf(() => {
      after = referee.play(snapshot, event);
    });
    const { entries } = referee.journal;
    // A zone that is turned up or down in this move must not show what passed through it.
    const seenThroughout = new Set<unknown>(this.seenZones().filter((zone) => seenBefore.has(zone)));
    const isSeen = ({ from, to }: Entry): boolean =>
      viewer === undefined || seenThroughout.has(from) || seenThroughout.has(to);
    const seen = entries.filter(isSeen);
    const unseen = entries.filter((entry) => !isSeen(entry));
    const changes = [
      ...cardChanges(seen),
      ...unseenChanges(unseen),
      ...this.valueChanges(snapshot.context, after.context, seenBefore),
    ];
    const cited = viewer === undefined ? referee.transitions.flatMap(({ meta }) => meta.clauses ?? []) : [];
    const told = this.wouldGiveAway(event, seen, unseen) ? this.withoutCards(event) : text;
    return { snapshot: after, telling: { text: told, changes, clauses: [...new Set(cited)], rulings }, fault };
  }

  /** What the latest move did to the table, as the referee sees it. */
  changesSince(before: TableJson, after: TableJson): string[] {
    const { journal, table } = this.referee;
    return [...cardChanges(journal.entries), ...this.valueChanges(before, after, new Set(table.layout.zones))];
  }

  private seenZones(): DeclaredZone[] {
    const { viewer } = this;
    return this.referee.table.layout.zones.filter((zone) => viewer === undefined || zone.isSeenBy(viewer));
  }

  /** Whether `tell` would be given a card that moved only out of the viewer's sight, in a move not marked as secret. */
  private wouldGiveAway(
    { type, seat, choice = null, outcome = null }: MoveEvent,
    seen: readonly Entry[],
    unseen: readonly Entry[],
  ): boolean {
    if (this.referee.game.machine.moves[type].tellOthers && this.viewer !== seat) return false;
    // A seat knows what it chose, but not what chance then dealt face down.
    const named = partsOf(this.viewer === seat ? outcome : [choice, outcome]);
    return unseen.some(({ card }) => card && named.includes(card.name) && !seen.some((entry) => entry.card === card));
  }

  private withoutCards({ type, seat }: MoveEvent): string {
    return `${seat === undefined ? 'Chance' : this.referee.table.pack.seatNames[seat]}: ${type}, face down`;
  }

  private valueChanges(before: TableJson, after: TableJson, seenBefore: ReadonlySet<DeclaredZone>): string[] {
    return this.seenZones().flatMap((zone) => {
      const { name } = zone;
      if (zone.isBookkeeping) return [];
      if (!seenBefore.has(zone)) return [`${name} is turned up: ${wordFor(after[name]) || 'empty'}`];
      const isChanged = !(zone instanceof PackedCardZone) && !sameLabel(before[name], after[name]);
      return isChanged ? [`${name}: ${wordFor(before[name])} -> ${wordFor(after[name])}`] : [];
    });
  }
}

const routeOf = ({ from, to }: Entry): string => `${from?.name ?? 'nowhere'} -> ${to?.name ?? 'nowhere'}`;

function cardChanges(entries: readonly Entry[]): string[] {
  const runs: Entry[][] = [];
  for (const entry of entries) {
    const last = runs.at(-1)?.[0];
    if (last && last.from === entry.from && last.to === entry.to && last.how === entry.how)
      runs[runs.length - 1].push(entry);
    else runs.push([entry]);
  }
  return runs.map((run) => {
    const [{ how }] = run;
    const isNamed = run.length <= MAX_NAMED_CARDS && run.every(({ card }) => card);
    const cards = isNamed ? run.map(({ card }) => card?.name).join(', ') : counted(run.length, 'card');
    return `${cards}: ${routeOf(run[0])}${how ? ` (${how})` : ''}`;
  });
}

/** Only how many cards went each way, since their order and labels may depend on what they are. */
function unseenChanges(entries: readonly Entry[]): string[] {
  const routes = entries.filter(({ from, to }) => from !== to).map(routeOf);
  return [...new Set(routes)]
    .sort()
    .map((route) => `${counted(routes.filter((other) => other === route).length, 'card')}: ${route}`);
}

export function wordFor(label: Label): string {
  if (typeof label === 'boolean') return label ? 'yes' : 'no';
  if (Array.isArray(label)) return label.map(wordFor).join(', ');
  return String(label ?? 'none');
}
