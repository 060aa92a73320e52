import { standInNote } from '../../check/stand-ins.ts';
import { Playhouse } from '../../model/playhouse.ts';
import { byId } from '../../model/settings.ts';
import { counted } from '../../report/words.ts';
import type { ReadingEntry, RulingEntry } from '../../rulings/catalogue.ts';
import { idOf } from '../../spec/ids.ts';
import { PackedPile } from '../../table/pile.ts';
import { CLAIM_GAMES, CLAIM_STATES, type JudgedClaim } from '../facts/verdicts.ts';
import { bullets, code, codes, link, section, table, text } from '../markdown.ts';
import { familyOf, nameWithinSeat } from '../zones.ts';
import { commandBlock, PAGES, type Press, rulingLink } from './press.ts';

const SEEN_BY = { all: 'Everyone', owner: 'Its owner', nobody: 'Nobody' };

const inForce = ({ readings }: RulingEntry): ReadingEntry => readings.find((own) => own.inForce) as ReadingEntry;

/** The page that a player learns from. */
export function rulebookSections(press: Press, claims: readonly JudgedClaim[]): string[] {
  return [
    ...houseRules(press),
    ...rules(press),
    ...zones(press),
    ...cards(press),
    ...rulings(press),
    ...dials(press),
    ...verdicts(press, claims),
  ];
}

function houseRules({ game, printed, rulings, flags }: Press): string[] {
  if (flags.length === 0) return [];
  const readings = rulings
    .filter((ruling) => !inForce(ruling).isDefault)
    .map((ruling) => `**${text(ruling.question)}** ${text(inForce(ruling).meaning)}`);
  const turned = Object.entries(byId(game.machine.table.dials))
    .filter(([id, dial]) => dial.printed !== printed.dials[id])
    .map(([id, dial]) => `**${text(dial.about)}:** ${text(printed.dials[id])}, in place of ${text(dial.printed)}.`);
  const changes = [...readings, ...turned];
  if (changes.length === 0) return section('Our house rules', 'Every ruling and dial is at its default.');
  return section('Our house rules', 'Where these differ from the rules below, these prevail.', bullets(changes));
}

/** Each ruling that comes up in ordinary play, or that the house changes, stands under the first clause it cites. */
function rules({ game, rulings }: Press): string[] {
  const clauses = Object.entries(game.clauses ?? {});
  const played = clauses.flatMap(([id, clause]) => {
    if (typeof clause !== 'string') return [];
    const notes = rulings
      .filter((ruling) => ruling.clauses[0]?.id === id && (ruling.core || !inForce(ruling).isDefault))
      .map((ruling) => {
        const { isDefault, meaning } = inForce(ruling);
        return `${isDefault ? '' : '**House rule.** '}*${text(ruling.question)}* ${text(meaning)}`;
      });
    return [[`**${text(id)}** ${text(clause)}`, bullets(notes)].filter(Boolean).join('\n')];
  });
  const aside = clauses.flatMap(([id, clause]) =>
    typeof clause === 'string' ? [] : [`**${text(id)}** ${text(clause.text)} *${text(clause.notPlay)}*`],
  );
  return [...section('How to play', bullets(played)), ...section('Outside play', bullets(aside))];
}

function zones({ game, printed }: Press): string[] {
  const { layout, cardZones } = new Playhouse(game, printed).table;
  const rows = cardZones
    .filter((zone) => layout.zones.includes(zone) && !zone.isBookkeeping)
    .map((zone) => [
      text(idOf(familyOf(nameWithinSeat(zone, layout.seats))).replaceAll('-', ' ')),
      zone.owner === undefined ? 'Shared' : 'Each seat',
      zone instanceof PackedPile ? 'In order' : 'In no order',
      SEEN_BY[zone.seenBy],
    ]);
  return section(
    'The table',
    `The seats are ${text(layout.seats.map(({ name }) => name).join(', '))}.`,
    table(
      ['Zone', 'Whose', 'Its cards lie', 'Who may look'],
      [...new Map(rows.map((row) => [row.join(), row])).values()],
    ),
  );
}

function cards({ game, printed }: Press): string[] {
  const { sheet } = game.machine.table;
  if (!sheet) {
    const kinds = new Playhouse(game, printed).overview.cards;
    const named = (count: number): string =>
      text(kinds.flatMap(({ name, copies }) => (copies === count ? name : [])).join(', '));
    const counts = [...new Set(kinds.map(({ copies }) => copies))];
    return section(
      'Cards',
      table(
        ['Copies of each', 'Cards'],
        counts.map((count) => [`${count}`, named(count)]),
      ),
    );
  }
  const columns = Object.entries<{ about: string }>(sheet.columns);
  const rows = (printed.cards ?? []).map((row) =>
    ['name', ...columns.map(([key]) => key)].map((key) => text(String(row[key as keyof typeof row] ?? ''))),
  );
  return section(
    'Cards',
    text(standInNote(game, printed) ?? ''),
    table(['Card', ...columns.map(([key]) => text(idOf(key)))], rows),
    bullets(columns.map(([key, { about }]) => `${code(idOf(key))}: ${text(about)}`)),
  );
}

function rulings({ rulings }: Press): string[] {
  const rows = rulings.map((ruling) => {
    const { id, meaning, isDefault } = inForce(ruling);
    const source = isDefault ? (ruling.stated ? 'The text' : 'The spec') : '**The house**';
    return [rulingLink(ruling.id), text(ruling.question), `${code(id)}: ${text(meaning)}`, source];
  });
  return section('Rulings', table(['Ruling', 'Question', 'Reading in force', 'Chosen by'], rows));
}

function dials({ game, printed }: Press): string[] {
  const rows = Object.entries(byId(game.machine.table.dials)).map(([id, { about, accepts }]) => [
    code(id),
    text(printed.dials[id]),
    text(about),
    text(accepts),
  ]);
  return section('Dials', table(['Dial', 'Value', 'What it sets', 'It takes'], rows));
}

function groundsOf({ verdict, trace, scopesWith }: JudgedClaim): string {
  if (trace) return `${code(trace.scope)}, in ${counted(trace.moves.length, 'move')}`;
  const sampled = verdict === 'holds' ? scopesWith('sampled') : [];
  return codes(scopesWith(verdict)) + (sampled.length > 0 ? `; sampled in ${codes(sampled)}` : '');
}

function verdicts(press: Press, claims: readonly JudgedClaim[]): string[] {
  const { game, scopes } = press;
  const rows = claims.map((claim) => [
    code(claim.id),
    text(claim.sentence),
    claim.verdict === 'violated' ? link('**violated**', PAGES.counterexamples, 'The rules in force') : claim.verdict,
    groundsOf(claim),
  ]);
  if (rows.length === 0) return [];
  return section(
    'Claims',
    table(['Claim', 'It says', 'Verdict', 'Scope'], rows),
    'A claim that is *proved* is true at the printed size. One that *holds* is true in every state of the scopes named, ' +
      `and one that is *sampled* survived ${CLAIM_GAMES} random games. What can sometimes happen is *witnessed* by a game, ` +
      `or else *unreached*. A scope of over ${counted(CLAIM_STATES, 'state')} is left *unfinished* here, and this searches on:`,
    commandBlock(press, 'check', []),
    table(
      ['Scope', 'What it is'],
      scopes.map(({ scope }) => [code(scope), text(game.machine.table.scopes[scope].about)]),
    ),
  );
}
