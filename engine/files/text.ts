import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '../spec/errors.ts';

/** The longest saved game, of 20,000 moves, is a third of this. */
export const MAX_FILE_MEGABYTES = 4;

/** The text of a file in UTF-8, or in UTF-16 with a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, 'utf-8');
}

export function faultAt(source: string, line: number | undefined, problem: string): InputError {
  return new InputError(`${source}${line === undefined ? '' : `, line ${line}`}: ${problem}`);
}

/** Text with one kind of line end and of space, and one spelling of each accent. Every reader starts here. */
export function tidyText(text: string, source: string): string {
  if (text.length > MAX_FILE_MEGABYTES * 2 ** 20)
    throw new InputError(`${source} is larger than ${MAX_FILE_MEGABYTES} MB.`);
  const tidy = text
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/\p{Zs}/gu, ' ')
    // A Markdown code fence, from text that was copied out of a page.
    .replace(/^(\n*)```\w* *(\n[\s\S]*\n)```\s*$/, '$1$2')
    .normalize('NFC');
  const garbled = tidy.search(/\uFFFD|[^\P{Cc}\t\n]/u);
  if (garbled >= 0) {
    const line = tidy.slice(0, garbled).split('\n').length;
    throw faultAt(source, line, 'this is not plain UTF-8 text. Save the file as UTF-8 (in a spreadsheet, CSV UTF-8).');
  }
  if (tidy.trim() === '') throw new InputError(`${source} is empty.`);
  return tidy;
}

/** What is left of a key or heading once letter case, spaces, hyphens and underscores are set aside. */
export function looseKey(key: string): string {
  return key.toLowerCase().replace(/[\s_-]/g, '');
}

/** A user's text as an error quotes it: on one line, and short. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}...` : text);
}
