import { lines, range } from './generate.ts';

/** Up to this many words are shifted as variables. More would make the code too large for V8 to optimise. */
const MAX_VARIABLES = 3;

/** Code that shifts a few bits into or out of the low end of the long number `w0`, `w1`, ..., with no branch. */
export interface Shifter {
  readonly prologue: string;
  /** Goes before any shifting. */
  readonly fromWords: string;
  /** Goes after shifting in. */
  readonly toWords: string;
  shiftIn(value: string, bits: string): string;
  shiftOut(target: string, bits: string): string;
}

export function shifterFor(wordCount: number): Shifter {
  const words = range(0, wordCount);
  const inVariables = (nameOf: (word: number) => string): Pick<Shifter, 'shiftIn' | 'shiftOut'> => ({
    shiftIn: (value, bits) =>
      lines(
        words.toReversed(),
        (word) =>
          `${nameOf(word)} = (${nameOf(word)} << ${bits}) | ${word > 0 ? `((${nameOf(word - 1)} >>> 1) >> ~${bits})` : value};`,
      ),
    shiftOut: (target, bits) => `${target} = ${nameOf(0)} & ((1 << ${bits}) - 1);
      ${lines(words, (word) => `${nameOf(word)} = (${nameOf(word)} >>> ${bits}) | ${word + 1 < wordCount ? `((${nameOf(word + 1)} << 1) << ~${bits})` : 0};`)}`,
  });
  if (wordCount <= MAX_VARIABLES)
    return { prologue: '', fromWords: '', toWords: '', ...inVariables((word) => `w${word}`) };
  const inArray = inVariables((word) => `long[${word}]`);
  return {
    prologue: `const long = new Int32Array(${wordCount});
      function shiftIn(value, bits) { if (bits > 0) { ${inArray.shiftIn('value', 'bits')} } }
      function shiftOut(bits) { let value = 0; if (bits > 0) { ${inArray.shiftOut('value', 'bits')} } return value; }`,
    fromWords: lines(words, (word) => `long[${word}] = w${word};`),
    toWords: lines(words, (word) => `w${word} = long[${word}];`),
    shiftIn: (value, bits) => `shiftIn(${value}, ${bits});`,
    shiftOut: (target, bits) => `${target} = shiftOut(${bits});`,
  };
}
