import { counted } from '../../report/words.ts';
import { type Note, statusOf } from '../notes.ts';
import { markupText } from './markup.ts';

/** GitHub drops a summary of more than a megabyte. */
const MAX_SUMMARY_NOTES = 100;
const MAX_DETAIL_CHARACTERS = 6000;
const LEVELS = { failed: 'error', unfinished: 'error', notice: 'notice' };
const HEADINGS = { 0: 'passed', 1: 'failed', 3: 'unfinished' };
const ORDER: readonly Note['status'][] = ['failed', 'unfinished', 'notice', 'passed'];

function worstFirst(notes: readonly Note[]): Note[] {
  return notes.toSorted((left, right) => ORDER.indexOf(left.status) - ORDER.indexOf(right.status));
}

/** The workflow commands that mark files and lines. GitHub shows only the first few, so failures lead. */
export function printAnnotations(notes: readonly Note[]): string[] {
  return worstFirst(notes).flatMap(({ game, name, status, message, details = [], file, line }) => {
    if (status === 'passed') return [];
    const properties = Object.entries({ file, line, title: `${game}: ${name}` }).flatMap(([key, value]) =>
      value === undefined ? [] : [`${key}=${String(value).replace(/[%\r\n:,]/g, encodeURIComponent)}`],
    );
    const text = [message, ...details].join('\n').replace(/[%\r\n]/g, encodeURIComponent);
    return [`::${LEVELS[status]} ${properties.join(',')}::${text}`];
  });
}

function summaryOf({ game, name, status, message, details = [], file, line }: Note): string {
  const place = file === undefined ? '' : ` <code>${markupText(`${file}:${line}`)}</code>`;
  const text = details.join('\n');
  const shown = text.length > MAX_DETAIL_CHARACTERS ? `...${text.slice(-MAX_DETAIL_CHARACTERS)}` : text;
  const head = `<b>${status}</b> ${markupText(`${game}, ${name}`)}: ${markupText(message)}${place}`;
  return `<p>${head}</p>${shown && `<pre>${markupText(shown)}</pre>`}`;
}

/** A step summary. Each note is one line of HTML, in which Markdown finds nothing of its own. */
export function printSummary(title: string, notes: readonly Note[]): string {
  const shown = worstFirst(notes)
    .filter(({ status, details }) => status !== 'passed' || details)
    .slice(0, MAX_SUMMARY_NOTES);
  const tally = ORDER.map((wanted) => `${notes.filter(({ status }) => status === wanted).length} ${wanted}`);
  return `${[
    `<h2>${markupText(title)}: ${HEADINGS[statusOf(notes)]}</h2>`,
    `<p>${counted(notes.length, 'result')}: ${tally.join(', ')}.</p>`,
    ...shown.map(summaryOf),
  ].join('\n\n')}\n\n`;
}
