export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** Quotes a word of a command, so that a shell takes it as text. */
export function shellWord(word: string): string {
  return /^[\w=./:,+@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

export function indent(lines: readonly string[], spaces = 2): string[] {
  return lines.map((line) => (line === '' ? line : ' '.repeat(spaces) + line));
}
