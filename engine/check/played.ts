import { Model } from '../model/model.ts';
import { type Die, pickChoice, playWithChance } from '../model/random-play.ts';
import { dialsOf, type Settings } from '../model/settings.ts';
import { breathe, type Control } from '../search/control.ts';
import { Search } from '../search/search.ts';
import { dieFor } from '../simulate/seeds.ts';
import type { Game } from '../spec/game.ts';
import { faultOf } from '../table/faults.ts';
import { labelOf, partsOf } from '../table/labels.ts';
import { cardOnTrial } from './plan.ts';
import { MAX_MOVES } from './playout.ts';

/** Which cards of a sheet a check has not seen played. */
export interface CardReport {
  readonly neverPlayed: readonly string[];
  /** New or changed cards that random games play, but whose trials do not. */
  readonly notPlayedInTrial: readonly string[];
  /** New or changed cards that only their trials play, as when the deck has no copy of one. */
  readonly playedOnlyInTrial: readonly string[];
  readonly games: number;
}

/** Looks for each card of a user's sheet in its trial among `scopes`, and in random games of `whole`. */
export async function reportOnCards(
  game: Game,
  whole: Settings,
  scopes: readonly Settings[],
  { games, seed, ...control }: Control & { games: number; seed: number },
): Promise<CardReport> {
  const inTrial = new Map<string, boolean>();
  for (const settings of scopes) {
    const name = cardOnTrial(settings.scope);
    if (name !== undefined) inTrial.set(name, await isEverPlayed(game, settings, name, control));
  }
  const missed = await neverPlayedAtRandom(game, whole, games, dieFor(seed), control);
  return {
    neverPlayed: missed.filter((name) => !inTrial.get(name)),
    notPlayedInTrial: [...inTrial.keys()].filter((name) => !inTrial.get(name) && !missed.includes(name)),
    playedOnlyInTrial: missed.filter((name) => inTrial.get(name)),
    games,
  };
}

/** Crosses rows of a sheet off as their cards are played. */
class Unplayed {
  /** By the name of a row, the names of its kinds of card. */
  readonly rows: Map<string, readonly string[]>;
  private readonly playedBy: readonly string[] | undefined;

  constructor(
    private readonly model: Model,
    names: readonly string[],
  ) {
    this.playedBy = model.game.machine.table.sheet?.playedBy;
    this.rows = new Map(names.map((name) => [name, kindsOfRow(model.game, model.settings, name)]));
  }

  get isDone(): boolean {
    return [...this.rows.values()].every((kinds) => kinds.length === 0);
  }

  noteMove(): void {
    const { type, choice, outcome } = this.model.move;
    if (this.playedBy && !this.playedBy.includes(type)) return;
    const named = [labelOf(choice), this.playedBy ? labelOf(outcome) : null].flatMap(partsOf);
    for (const [row, kinds] of this.rows) if (kinds.some((kind) => named.includes(kind))) this.rows.delete(row);
  }
}

/** The kinds of card that a row gives: the one of its name, or else those of which there are fewer without it. */
function kindsOfRow(game: Game, settings: Settings, name: string): string[] {
  const { table } = game.machine;
  const dials = dialsOf(game, settings);
  const rows = settings.cards ?? [];
  const kinds = table.cards(dials, rows).filter(({ copies }) => copies > 0);
  if (kinds.some((kind) => kind.name === name)) return [name];
  const without = table.cards(
    dials,
    rows.filter((row) => row.name !== name),
  );
  return kinds
    .filter((kind) => kind.copies > (without.find((other) => other.name === kind.name)?.copies ?? 0))
    .map((kind) => kind.name);
}

/** Whether a search of a scope comes to a move that plays a card. */
async function isEverPlayed(game: Game, settings: Settings, name: string, control: Control): Promise<boolean> {
  const model = new Model(game, settings);
  if (faultOf(() => model.start())) return false;
  const unplayed = new Unplayed(model, [name]);
  const observer = {
    isSatisfied: unplayed.isDone,
    state(): void {},
    step(): void {
      unplayed.noteMove();
      observer.isSatisfied = unplayed.isDone;
    },
    stuck(): void {},
    fault(): void {},
  };
  await new Search(model, observer, control).run();
  return unplayed.rows.size === 0;
}

/** The rows of the sheet whose cards are played in none of some random games. */
async function neverPlayedAtRandom(
  game: Game,
  settings: Settings,
  games: number,
  die: Die,
  control: Control,
): Promise<string[]> {
  const model = new Model(game, settings);
  const unplayed = new Unplayed(
    model,
    (settings.cards ?? []).map(({ name }) => name),
  );
  for (let played = 0; played < games && !unplayed.isDone && !control.signal?.aborted; played++) {
    await breathe(control, () => `${played} of ${games} games`);
    faultOf(() => {
      model.start();
      for (let moves = 0, choices = model.legalChoices(); choices.length > 0 && moves < MAX_MOVES; moves++) {
        playWithChance(model, pickChoice(choices, die), die);
        unplayed.noteMove();
        model.commit();
        choices = model.legalChoices();
      }
    });
  }
  return [...unplayed.rows.keys()];
}
