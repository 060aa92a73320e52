import { InputError } from '../spec/errors.ts';

const MAX_LENGTH = 1000;

const TOKEN = /\s*("[^"]*"|'[^']*'|“[^”]*”|&&|\|\||[=!<>]=*|[≤≥≠()+*-]|[^\s"“&|=!<>≤≥≠()+*]+|\S)/gy;
const SPELLINGS: Record<string, string> = {
  '&&': 'and',
  '||': 'or',
  '!': 'not',
  '==': '=',
  '===': '=',
  is: '=',
  '!==': '!=',
  '≠': '!=',
  '≤': '<=',
  '≥': '>=',
};
const RESERVED = new Set(['and', 'or', 'not', 'has', '=', '!=', '<', '<=', '>', '>=', '(', ')', '+', '-', '*']);

/** The tokens of a condition, in order. A hyphen within a word is part of the word. */
export class Reader {
  private readonly tokens: string[];
  private at = 0;

  constructor(text: string) {
    if (text.length > MAX_LENGTH) throw new InputError(`A condition may have at most ${MAX_LENGTH} characters.`);
    this.tokens = [...text.matchAll(TOKEN)].map(([, token]) => token);
  }

  /** The next token in its standard spelling, or '' at the end. */
  peek(): string {
    const token = this.tokens[this.at]?.toLowerCase() ?? '';
    return Object.hasOwn(SPELLINGS, token) ? SPELLINGS[token] : token;
  }

  take<Word extends string>(...words: readonly Word[]): Word | undefined {
    const word = words.find((wanted) => wanted === this.peek());
    if (word !== undefined) this.at++;
    return word;
  }

  expect(word: string, what: string): void {
    if (this.take(word) === undefined) throw this.missing(what);
  }

  /** One word, or a text in quotes. */
  word(what: string): string {
    if (!this.isAtWord()) throw this.missing(what);
    return this.tokens[this.at++].replace(/^["'“](.*)["'”]$/s, '$1');
  }

  /** A name that may be several words, in brackets or not. */
  name(what: string): string {
    const isBracketed = this.take('(');
    const words = [(this.take('-') ?? '') + this.word(what)];
    while (this.isAtWord()) words.push(this.word(what));
    if (isBracketed) this.expect(')', 'a closing bracket');
    return words.join(' ');
  }

  missing(what: string): InputError {
    const found = this.tokens[this.at];
    const place = found === undefined ? 'at its end' : `where it has ${JSON.stringify(found)}`;
    return new InputError(`The condition needs ${what} ${place}.`);
  }

  private isAtWord(): boolean {
    return this.peek() !== '' && !RESERVED.has(this.peek());
  }
}
