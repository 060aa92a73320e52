import { findGame } from '../engine/model/find-game.ts';
import type { MoveEvent } from '../engine/model/playhouse.ts';
import { resolveSettings, type SettingsRequest } from '../engine/model/settings.ts';
import { MAX_SEED, nextDecision, nextUnattended, withLuck } from '../engine/play/autoplay.ts';
import { Match, type Option } from '../engine/play/match.ts';
import { studyOf } from '../engine/play/open.ts';
import { type Parting, partingOf } from '../engine/play/parting.ts';
import { departuresOf, type RuleChange, withRules } from '../engine/play/request.ts';
import {
  LINK_PREFIX,
  newSitting,
  parseLink,
  parseSitting,
  printSitting,
  type Sitting,
} from '../engine/play/sitting.ts';
import { settingsOf, type Trace, traceOf } from '../engine/replay/trace.ts';
import type { Game } from '../engine/spec/game.ts';
import { messageOf } from './jobs.ts';
import type { Notice } from './notice.tsx';
import { keep, recall } from './shelf.ts';

const GAME_PREFIX = '#game=';

/** The game on the table and all that can be done to it. What fails leaves it as it was, with a notice. */
export class Desk {
  sitting!: Sitting;
  match!: Match;
  notice: Notice | undefined;
  /** Where the latest change of rules first changed the game. */
  parting: Parting | undefined;
  onChange: () => void = () => {};

  constructor(readonly games: readonly Game[]) {
    this.openGame(games.find(({ id }) => id === recall('game')) ?? games[0]);
    this.followLink();
  }

  get game(): Game {
    return this.match.game;
  }

  /** How many moves the table shows. */
  get at(): number {
    return Math.min(this.sitting.cursor, this.match.length);
  }

  get viewer(): number | undefined {
    const { viewer } = this.sitting;
    return viewer !== undefined && viewer < this.match.seats.length ? viewer : undefined;
  }

  /** Only the referee may, since a list of outcomes shows what is left in a deck. */
  get picksChance(): boolean {
    return Boolean(this.sitting.picksChance) && this.viewer === undefined;
  }

  /** Whether policies and chance move by themselves. */
  get isLive(): boolean {
    return !this.sitting.isPaused && this.at === this.sitting.trace.moves.length;
  }

  get departures(): SettingsRequest {
    return departuresOf(this.game, this.match.settings);
  }

  get hasSetAside(): boolean {
    return recall(`before ${this.game.id}`) !== undefined;
  }

  /** Does something that the user asked for, and redraws. */
  attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.notice = { title: messageOf(error), isError: true };
    }
    this.onChange();
  }

  followLink(): void {
    const { hash, pathname, search } = location;
    if (!hash.startsWith(LINK_PREFIX) && !hash.startsWith(GAME_PREFIX)) return;
    history.replaceState(null, '', pathname + search);
    this.attempt(() => {
      if (hash.startsWith(LINK_PREFIX)) this.replace(parseLink(this.games, hash));
      else this.openGame(findGame(this.games, decodeURIComponent(hash.slice(GAME_PREFIX.length))));
    });
  }

  /** Goes back to a game as it was left, or begins it. */
  openGame(game: Game): void {
    const saved = recall(`now ${game.id}`);
    const begin = (): void => this.seat(newSitting(game, resolveSettings(game), randomSeed()));
    try {
      if (saved === undefined) begin();
      else this.seat(parseSitting(this.games, saved, 'The saved table'));
    } catch (error) {
      begin();
      keep(`before ${game.id}`, saved);
      this.notice = { title: `Your last game no longer fits the rules. ${messageOf(error)}`, isError: true };
    }
  }

  /** Deals again under the same rules and players. */
  newGame(request: SettingsRequest = {}, seed = randomSeed()): void {
    const { game, sitting, match } = this;
    const isSameDeal = request.scope === undefined && request.sheet === undefined;
    const settings = isSameDeal
      ? { ...match.settings, from: undefined }
      : resolveSettings(game, { ...this.departures, dials: {}, ...request });
    this.replace({
      ...sitting,
      trace: traceOf(game, settings, []),
      cursor: 0,
      seed,
      isPaused: false,
      isDisposable: true,
    });
  }

  /** Puts another game on the table, and sets aside the one of its kind that was in progress. */
  replace(sitting: Sitting, notice?: Notice): void {
    const { game } = sitting.trace;
    const displaced = recall(`now ${game}`);
    this.seat(sitting);
    if (displaced !== undefined && !JSON.parse(displaced).isDisposable) keep(`before ${game}`, displaced);
    this.notice ??= notice;
  }

  showExample(trace: Trace, notice?: Notice): void {
    this.replace({ ...studyOf(this.game, trace, 'The example'), isDisposable: true }, notice);
  }

  /** Returns to the game that was set aside. */
  takeBack(): void {
    const name = `before ${this.game.id}`;
    const earlier = recall(name) ?? '';
    this.replace(parseSitting(this.games, earlier, 'The earlier game'));
    if (recall(name) === earlier) keep(name, undefined);
  }

  /** Replays the game so far under other readings or dials. Moves that they refuse are kept, for switching back. */
  changeRules(change: RuleChange): void {
    const { game, sitting, match: before, viewer } = this;
    const { trace } = sitting;
    const settings = withRules(game, before.settings, change);
    this.seat({ ...sitting, trace: traceOf(game, settings, trace.moves) });
    this.parting = partingOf(before, this.match, this.viewer === viewer ? viewer : undefined);
    if (!this.parting && trace.moves.length > 0)
      this.notice ??= { title: 'The game so far goes just the same under these rules.' };
  }

  adjust(change: Partial<Sitting>): void {
    // Each was worded for the viewer of the time.
    if ('viewer' in change) this.parting = this.notice = undefined;
    this.sitting = { ...this.sitting, ...change };
    this.save();
  }

  /** Makes a move where the table stands, in place of any later ones. */
  play(move: MoveEvent): void {
    this.playOn([move]);
    this.adjust({ isDisposable: false });
  }

  /** Drops any later moves, and lets policies and chance go on. */
  playOn(added: readonly MoveEvent[] = []): void {
    const { game, match, at } = this;
    const moves = [...match.follow([...match.moves.slice(0, at), ...added]).moves];
    if (!this.isLive) this.notice = undefined;
    if (this.parting && this.parting.move > at) this.parting = undefined;
    this.adjust({ trace: traceOf(game, match.settings, moves), cursor: moves.length, isPaused: false });
  }

  /** An option with its outcome, unless a person has to pick one. */
  settle(option: Option): MoveEvent | undefined {
    return this.picksChance && option.outcomes.length > 1 ? undefined : withLuck(option, this.sitting.seed, this.at);
  }

  /** What a policy or chance does next. */
  get due(): Option | undefined {
    return this.isLive ? nextUnattended(this.match, this.at, this.sitting) : undefined;
  }

  /** Undoes or redoes up to a person's decision, or else one move. */
  step(way: -1 | 1): void {
    const { match, at, sitting } = this;
    const hasDecided = nextDecision(match, -1, 1, sitting) !== undefined;
    const fallback = way > 0 && hasDecided ? match.length : at + way;
    this.adjust({ cursor: Math.max(0, nextDecision(match, at, way, sitting) ?? fallback) });
  }

  private seat(sitting: Sitting): void {
    const game = findGame(this.games, sitting.trace.game);
    const settings = settingsOf(game, sitting.trace);
    this.match = new Match(game, settings).follow(sitting.trace.moves);
    this.sitting = { ...sitting, trace: { ...sitting.trace, ...settings, game: game.id } };
    this.parting = this.notice = undefined;
    this.save();
  }

  private save(): void {
    if (keep(`now ${this.game.id}`, printSitting(this.sitting)) && keep('game', this.game.id)) return;
    this.notice ??= { title: 'This browser keeps nothing for the page, so save the game before you reload.' };
  }
}

function randomSeed(): number {
  return Math.floor(Math.random() * MAX_SEED);
}
