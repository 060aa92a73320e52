import { Model } from '../../model/model.ts';
import { type Die, pickChoice, playWithChance } from '../../model/random-play.ts';
import { byId, type Settings } from '../../model/settings.ts';
import { Search } from '../../search/search.ts';
import { dieFor } from '../../simulate/seeds.ts';
import type { Game } from '../../spec/game.ts';
import { idOf } from '../../spec/ids.ts';
import type { Transfer } from '../../spec/scene.ts';
import { faultOf } from '../../table/faults.ts';
import { nameWithinSeat } from '../zones.ts';
import type { Edition } from './edition.ts';
import { type Piece, type Watcher, watched } from './watch.ts';

export const FLOW_STATES = 3000;
const MOVES_IN_A_SCOPE = 4000;
const MOVES_IN_A_GAME = 400;

/** A zone, named without its seat. */
interface End {
  readonly name: string;
  readonly isOwned: boolean;
}

/** Cards going from one zone to another. A missing end is off the table. */
export interface Flow {
  readonly from: End | undefined;
  readonly to: End | undefined;
  /** The zones belong to different seats. */
  readonly crosses: boolean;
  readonly action: string;
}

/** What watching a game being played shows about its spec. */
export interface Survey {
  /** The ways that cards went under the rules in force. */
  readonly flows: readonly Flow[];
  /** The ids of the rulings that a piece consults under any readings. */
  consultedBy(piece: Piece): string[];
}

class Surveyor implements Watcher {
  readonly flows = new Map<string, Flow>();
  readonly consults = new Map<Piece, Set<string>>();
  /** The model whose cards are being followed. */
  following: Model | undefined = undefined;
  private running: Piece | undefined = undefined;

  around<Result>(piece: Piece, run: () => Result): Result {
    const known = this.following?.journal.size;
    this.running = piece;
    try {
      const result = run();
      for (const transfer of this.following?.journal.entries.slice(known) ?? []) this.follow(transfer, piece);
      return result;
    } finally {
      this.running = undefined;
    }
  }

  consulted(ruling: string): void {
    if (this.running) this.consults.set(this.running, (this.consults.get(this.running) ?? new Set()).add(ruling));
  }

  private follow({ from, to }: Transfer, piece: Piece): void {
    const key = `${from?.name}\n${to?.name}\n${piece}`;
    if (this.flows.has(key)) return;
    const crosses = from?.owner !== undefined && to?.owner !== undefined && from.owner !== to.owner;
    const seats = this.following?.table.layout.seats ?? [];
    const [source, target] = [from, to].map(
      (zone) => zone && { name: nameWithinSeat(zone, seats), isOwned: zone.owner !== undefined },
    );
    this.flows.set(key, { from: source, to: target, crosses, action: piece.slice('action '.length) });
  }
}

/** Searches and plays under the rules in force to follow the cards, then plays under mixed readings. */
export function survey({ game, scopes, searched }: Edition): Survey {
  const surveyor = new Surveyor();
  const twin = watched(game, surveyor);
  const ignore = (): void => {};
  const observer = { isSatisfied: false, state: ignore, step: ignore, stuck: ignore, fault: ignore };
  for (const settings of scopes) {
    const die = dieFor(1);
    const model = new Model(twin, settings);
    model.keepJournal();
    surveyor.following = model;
    if (!searched.includes(settings)) playAtRandom(model, die, () => settings.rulings);
    else if (!faultOf(() => model.start())) new Search(model, observer, { maxStates: FLOW_STATES }).runNow();
    surveyor.following = undefined;
    playAtRandom(model, die, () => mixedReadings(game, die));
  }
  return {
    flows: [...surveyor.flows.values()],
    consultedBy: (piece) => [...(surveyor.consults.get(piece) ?? []), ...namedIn(game, piece)],
  };
}

/** Half of the rulings keep their defaults, so that most games go on for a while. */
function mixedReadings(game: Game, die: Die): Settings['rulings'] {
  return Object.fromEntries(
    Object.entries(byId(game.rulings)).map(([id, ruling]) => {
      const names = Object.keys(ruling.readings);
      return [id, die(2) === 0 ? ruling.default : names[die(names.length)]];
    }),
  );
}

function playAtRandom(model: Model, die: Die, nextReadings: () => Settings['rulings']): void {
  for (let left = MOVES_IN_A_SCOPE; left > 0; left--) {
    model.readings.use(nextReadings());
    faultOf(() => {
      model.start();
      for (let move = 0; move < MOVES_IN_A_GAME && !model.result; move++, left--) {
        const choices = model.legalChoices();
        if (choices.length === 0) return;
        playWithChance(model, pickChoice(choices, die), die);
        model.commit();
      }
    });
  }
}

/** The rulings that a piece's own code asks, which covers a piece that play never reached. */
function namedIn({ machine, rulings }: Game, piece: Piece): string[] {
  const name = piece.slice(piece.indexOf(' ') + 1);
  const move = piece.startsWith('move ') ? machine.moves[name] : undefined;
  const source = move
    ? [move.by, move.choose, move.chance].join()
    : String(machine[piece.startsWith('guard ') ? 'guards' : 'actions'][name]);
  return [...source.matchAll(/\brules\.(\w+)\(/g)].flatMap(([, key]) => (Object.hasOwn(rulings, key) ? idOf(key) : []));
}
