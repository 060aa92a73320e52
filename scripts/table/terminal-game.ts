import pc from 'picocolors';
import {
  isPerson,
  MAX_MOVES,
  nextDecision,
  nextUnattended,
  type Seating,
  withLuck,
} from '../../engine/play/autoplay.ts';
import { boardOf } from '../../engine/play/board.ts';
import { explainAt } from '../../engine/play/explain.ts';
import type { Match, Option } from '../../engine/play/match.ts';
import { TypedMove } from '../../engine/position/typed-move.ts';
import { formatBoard } from '../../engine/report/board.ts';
import { formatExplanation } from '../../engine/report/position.ts';
import { formatTelling } from '../../engine/report/story.ts';
import { viewOf } from '../../engine/views/view.ts';
import { print } from '../cli/terminal.ts';

const MAX_LISTED = 20;
const HELP = 'Type a number or a move in words, or: moves, undo, quit.';

/** Gives the next line that is typed, or undefined if there are no more. */
export type Ask = (prompt: string) => Promise<string | undefined>;

/** A match played in a terminal. One person sees only their seat; with more or none, the view is the referee's. */
export class TerminalGame {
  private readonly viewer: number | undefined;

  constructor(
    private readonly match: Match,
    private readonly seating: Seating,
    private readonly ask: Ask,
  ) {
    const people = [...match.seats.keys()].filter((seat) => isPerson(seating, seat));
    this.viewer = people.length === 1 ? people[0] : undefined;
  }

  /** Plays until the game ends or a person stops. */
  async run(): Promise<void> {
    const { match, seating } = this;
    while (!match.ending(match.length) && match.length < MAX_MOVES) {
      const option = nextUnattended(match, match.length, seating) ?? (await this.decide());
      if (!option) return;
      match.play(withLuck(option, seating.seed, match.length));
      print(formatTelling(match.telling(match.length, this.viewer), match.length));
    }
    print([...this.board(), pc.bold(match.ending(match.length) ?? 'Play stops here, since this game may never end.')]);
  }

  private board(): string[] {
    const referee = this.match.show(this.match.length);
    return ['', ...formatBoard(boardOf(referee, viewOf(referee, this.viewer)), this.match.seats), ''];
  }

  private async decide(): Promise<Option | undefined> {
    const { match, seating } = this;
    const at = match.length;
    const own = match.options(at).filter(({ move }) => isPerson(seating, move.seat));
    const legal = own.filter(({ isLegal }) => isLegal);
    const menu = legal.map((option, index) => `${String(index + 1).padStart(3)}) ${match.name(at, option)}`);
    const more = menu.length > MAX_LISTED ? [`     and ${menu.length - MAX_LISTED} more, which "moves" lists`] : [];
    print([...this.board(), ...menu.slice(0, MAX_LISTED), ...more, pc.dim(HELP)]);
    for (;;) {
      const typed = (await this.ask('> '))?.trim() ?? 'quit';
      const word = typed.toLowerCase();
      if (word === 'quit') return undefined;
      if (word === 'undo') {
        match.follow(match.moves.slice(0, nextDecision(match, at, -1, seating) ?? at));
        print([match.length < at ? `Back to before move ${match.length + 1}.` : 'There is nothing to undo.']);
        return this.decide();
      }
      const option = /^\d+$/.test(typed) ? legal[Number(typed) - 1] : this.understand(typed, own);
      if (option?.isLegal) return option;
      if (option) print(formatExplanation(explainAt(match, at, option.move, this.viewer)));
      else print(word === 'moves' ? menu : [`That is not one of your moves. ${HELP}`]);
    }
  }

  private understand(typed: string, options: readonly Option[]): Option | undefined {
    const { match } = this;
    const at = match.length;
    const candidates = options.map((option) => {
      return { event: option.move, weight: 1, isLegal: option.isLegal, text: match.name(at, option) };
    });
    const meant = new TypedMove(match.show(at), typed).among(candidates);
    return typeof meant === 'object' ? match.optionFor(at, meant) : undefined;
  }
}
