const MAX_COLUMN_WIDTH = 44;
const PARAGRAPH_WIDTH = 100;
const GAP = '   ';

function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + word.length < width) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines;
}

/** Plain text over several lines, with all but the first indented. */
export function formatParagraph(text: string): string[] {
  return wrap(text, PARAGRAPH_WIDTH).map((line, index) => (index > 0 ? `  ${line}` : line));
}

/** Rows of plain text in aligned columns. A long cell runs on over several lines. */
export function formatColumns(rows: readonly (readonly string[])[]): string[] {
  const wrapped = rows.map((row) => row.map((cell) => wrap(cell, MAX_COLUMN_WIDTH)));
  const widthOf = (column: number): number =>
    Math.max(...wrapped.flatMap((row) => row[column].map(({ length }) => length)));
  return wrapped.flatMap((row) =>
    Array.from({ length: Math.max(...row.map(({ length }) => length)) }, (_, line) =>
      row
        .map((cell, column) => (cell[line] ?? '').padEnd(widthOf(column)))
        .join(GAP)
        .trimEnd(),
    ),
  );
}
