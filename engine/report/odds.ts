import pc from 'picocolors';
import type { Figures, Odds } from '../odds/odds.ts';
import type { Game } from '../spec/game.ts';
import { columns, formatSettings } from './figures.ts';
import { STOPS } from './run.ts';
import { formatAmount } from './series.ts';
import { counted, indent } from './words.ts';

type Row = [label: string, chance: number];

function formatChance(chance: number): string {
  return chance.toFixed(9);
}

function formatRows(rows: readonly Row[]): string[] {
  return columns(rows.map(([label, chance]) => [label, formatChance(chance), `${(chance * 100).toFixed(2)}%`]));
}

function formatPlay(seats: readonly string[], wins: readonly number[], figures: Figures): string[] {
  const { shared, draws, endless, stuck, unexplored, endings, meanMoves } = figures;
  const rare: Row[] = [
    ['Stuck, with no move', stuck],
    ['Beyond the search', unexplored],
    ['Shared wins, split above', shared],
  ];
  return [
    ...formatRows([
      ...seats.map((name, seat): Row => [`${name} wins`, wins[seat]]),
      ['Drawn', draws],
      ['Endless play', endless],
      ...rare.filter(([, chance]) => chance > 0),
      ...Object.entries(endings).map(([ending, chance]): Row => [`Ends on ${ending}`, chance]),
    ]),
    ...(meanMoves === undefined ? [] : [`A game takes ${meanMoves.toFixed(2)} moves on average.`]),
  ];
}

function formatFigures(seats: readonly string[], figures: Figures): string[] {
  const { best, wins } = figures;
  if (!best) return formatPlay(seats, wins, figures);
  const { winsAtMost, winsInPlay, openHands, secretChoices } = best;
  const needs = Object.entries(best.needs).map(([type, { positions, onlyBest }]) => [
    type,
    formatAmount(onlyBest / positions, true),
    `of ${counted(positions, 'position')}`,
  ]);
  return [
    ...(openHands ? [pc.yellow('Played with open hands: every seat sees the secrets of the others.')] : []),
    ...(secretChoices
      ? [pc.yellow('Secret choices made at once give bounds: from choosing first, in the open, to choosing last.')]
      : []),
    'Against any play:',
    ...indent(
      winsAtMost
        ? seats.map(
            (name, seat) =>
              `${name} can force between ${formatChance(wins[seat])} and ${formatChance(winsAtMost[seat])}`,
          )
        : formatRows(seats.map((name, seat) => [`${name} can force`, wins[seat]])),
    ),
    `When every seat plays for ${winsAtMost ? 'its lower bound' : 'that'}${secretChoices ? ', in a random order' : ''}:`,
    ...indent(formatPlay(seats, winsInPlay, figures)),
    ...(needs.length > 0
      ? ['How often a type of move beats all the others on offer:', ...indent(columns(needs, 2))]
      : []),
  ];
}

export function formatOdds(game: Game, odds: Odds): string[] {
  const { scope, play, complete, states, stopped, settings } = odds;
  const extent = complete
    ? `exact chances, from all ${counted(states, 'state')}`
    : `searched ${counted(states, 'state')}`;
  const reason =
    stopped === 'unsettled' ? 'a loop is left so rarely that its chances would not settle' : stopped && STOPS[stopped];
  const bounds = odds.wins ? ' The figures count only what was searched.' : '';
  return [
    `${pc.bold(`${game.title}, ${scope}, ${play} play`)}: ${extent}`,
    ...indent([
      ...formatSettings(game, settings),
      ...(reason ? [pc.yellow(`Unfinished: ${reason}.${bounds}`)] : []),
      ...(odds.wins ? formatFigures(odds.seats, odds) : []),
    ]),
  ];
}
