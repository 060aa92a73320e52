import pc from 'picocolors';
import { wantsWitness } from '../check/claims.ts';
import type { Story } from '../replay/replay.ts';
import type { Trace } from '../replay/trace.ts';
import type { Game } from '../spec/game.ts';
import { formatChangedRulings, formatVerdict } from './run.ts';
import { formatCardsNote } from './sheet.ts';
import { formatStory } from './story.ts';
import { counted } from './words.ts';

const MAX_LISTED_MOVES = 8;

export function formatRefusal(trace: Trace, { move, legal, inLookalike }: NonNullable<Story['refusal']>): string {
  const more = legal.length > MAX_LISTED_MOVES ? `; and ${legal.length - MAX_LISTED_MOVES} more` : '';
  const instead =
    legal.length > 0
      ? `The legal moves are: ${legal.slice(0, MAX_LISTED_MOVES).join('; ')}${more}.`
      : 'No move is legal there.';
  const event = (inLookalike ? trace.lookalike : trace.moves)?.[move - 1];
  return `move ${move}${inLookalike ? ' of the second game' : ''}, ${JSON.stringify(event).slice(0, 200)}, is not legal. ${instead}`;
}

/** A saved game, and the claims that it violates or was saved to witness. */
export function formatReplay(game: Game, trace: Trace, story: Story): string[] {
  const shown = story.triggered.filter((claim) => !wantsWitness(claim) || claim.id === trace.claim);
  const isShown = trace.claim === undefined || shown.some(({ id }) => id === trace.claim);
  return [
    `${pc.bold(`${game.title}, ${trace.scope}`)}: ${counted(trace.moves.length, 'move')}`,
    ...formatChangedRulings(game, trace.rulings),
    ...formatCardsNote(game, trace),
    ...formatStory(story),
    ...shown.map((claim) =>
      `${formatVerdict(wantsWitness(claim) ? 'witnessed' : 'violated')} ${claim.id}, after ${counted(claim.afterMove, 'move')}: ${claim.sentence} ${claim.detail}`.trimEnd(),
    ),
    ...(story.undecided
      ? [`${formatVerdict('unfinished')} ${story.undecided}: too many states lie ahead to tell.`]
      : []),
    ...(isShown || story.undecided ? [] : [`This game was saved for ${trace.claim}, which it no longer triggers.`]),
  ];
}
