import type { AnyMachineSnapshot } from 'xstate';
import type { MoveEvent } from '../model/playhouse.ts';
import type { Referee } from '../model/referee.ts';
import { byId } from '../model/settings.ts';
import { PackedCardZone } from '../table/card-zone.ts';
import { faultOf, type PlayFault } from '../table/faults.ts';
import type { Entry } from '../table/journal.ts';
import { type Label, sameLabel } from '../table/labels.ts';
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
    const { referee } = this;
    const text = this.describe(snapshot, event);
    let after = snapshot;
    const resultOf = (): unknown =>
      referee.isLegal(snapshot, event) && referee.play(snapshot, event) && referee.position;
    // Which rulings were at stake can give a secret away.
    const rulings = namesRulings && this.viewer === undefined ? this.rulingsDeciding(resultOf) : [];
    const fault = faultOf(() => {
      after = referee.play(snapshot, event);
    });
    const changes = [
      ...this.cardChanges(referee.journal.entries),
      ...this.valueChanges(snapshot.context, after.context),
    ];
    const clauses = [...new Set(referee.transitions.flatMap(({ meta }) => meta.clauses ?? []))];
    return { snapshot: after, telling: { text, changes, clauses, rulings }, fault };
  }

  private sees(zone: unknown): boolean {
    return this.viewer === undefined || ((zone as DeclaredZone | undefined)?.isSeenBy(this.viewer) ?? false);
  }

  private cardChanges(entries: readonly Entry[]): string[] {
    const runs: Entry[][] = [];
    for (const entry of entries) {
      const last = runs.at(-1)?.[0];
      if (last && last.from === entry.from && last.to === entry.to && last.how === entry.how)
        runs[runs.length - 1].push(entry);
      else runs.push([entry]);
    }
    return runs.map((run) => {
      const [{ from, to, how }] = run;
      const isNamed =
        run.length <= MAX_NAMED_CARDS && run.every(({ card }) => card) && (this.sees(from) || this.sees(to));
      const cards = isNamed
        ? run.map(({ card }) => card?.name).join(', ')
        : `${run.length} ${run.length === 1 ? 'card' : 'cards'}`;
      return `${cards}: ${from?.name ?? 'nowhere'} -> ${to?.name ?? 'nowhere'}${how ? ` (${how})` : ''}`;
    });
  }

  private valueChanges(before: TableJson, after: TableJson): string[] {
    return this.referee.table.layout.zones
      .filter(
        (zone) =>
          !(zone instanceof PackedCardZone) && this.sees(zone) && !sameLabel(before[zone.name], after[zone.name]),
      )
      .map(({ name }) => `${name}: ${wordFor(before[name])} -> ${wordFor(after[name])}`);
  }
}

export function wordFor(label: Label): string {
  if (typeof label === 'boolean') return label ? 'yes' : 'no';
  if (Array.isArray(label)) return label.map(wordFor).join(', ');
  return String(label ?? 'none');
}
