import fc from 'fast-check';
import { decodeText } from '../../engine/files/text.ts';
import { InputError } from '../../engine/spec/errors.ts';

export const SEEDED = { seed: 1, numRuns: 300 };

/** Ways in which an editor may save any text, as `[name, change]`. */
export const SAVINGS = [
  ['a byte-order mark', (text) => `\uFEFF${text}`],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['CR', (text) => text.replaceAll('\n', '\r')],
  ['mixed line ends', (text) => text.replace('\n', '\r\n')],
  ['UTF-16', (text) => decodeText(Buffer.from(`\uFEFF${text}`, 'utf16le'))],
  ['no last line end', (text) => text.trimEnd()],
  ['empty lines', (text) => `\n${text.replaceAll('\n', '\n \n')}`],
  ['no-break spaces', (text) => text.replaceAll(' ', '\u00A0')],
  ['a code fence', (text) => `\`\`\`text\n${text}\`\`\`\n`],
];

/** A text with a few stretches replaced by noise or by punctuation that means something to a reader. */
export function damaged(text) {
  const noise = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 4 }),
    fc.constantFrom(...'"\',;:[]{}*&!?-#|>\n\t', ': ', '- ', '__proto__', 'null', '!!set '),
  );
  const edit = fc.tuple(fc.nat(text.length), fc.nat(12), noise);
  return fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) => edits.reduce((result, [at, cut, put]) => result.slice(0, at) + put + result.slice(at + cut), text));
}

/** Whether a reader either reads, or refuses in one line that names the file. */
export function readsOrRefuses(read, source) {
  try {
    read();
    return true;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.message.startsWith(source) && !error.message.includes('\n');
  }
}
