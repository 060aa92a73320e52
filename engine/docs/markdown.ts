import { slug } from 'github-slugger';

/** Text that Markdown shows as it is, on one line, in a paragraph, heading, list item or cell. */
export function text(plain: string | number): string {
  return printable(String(plain))
    .trim()
    .replace(/[\\`*_[\]<>&|~#$]|:(?=\S)|(?<=www)\.|^[-+=]|(?<=^\d+)[.)](?!\S)/gi, '\\$&');
}

/** One line, without the characters that XML forbids. */
export function printable(plain: string): string {
  return plain.replace(/[\s\p{Cc}\p{Cs}\ufffe\uffff]+/gu, ' ');
}

export function code(plain: string | number): string {
  return /^\w[\w=.:,+-]*$/.test(String(plain)) ? `\`${plain}\`` : text(plain);
}

export function codes(names: readonly string[]): string {
  return names.map(code).join(', ');
}

/** `label` is Markdown. `heading` is the plain text of a heading on the page. */
export function link(label: string, page: string, heading?: string): string {
  return `[${label}](${page}${heading === undefined ? '' : `#${slug(printable(heading).trim())}`})`;
}

export function image(description: string, file: string): string {
  return `![${text(description)}](${file})`;
}

/** The cells are Markdown. With no rows there is no table. */
export function table(head: readonly string[], rows: readonly (readonly string[])[]): string {
  if (rows.length === 0) return '';
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

export function bullets(items: readonly string[]): string {
  return items.map((item) => `- ${item.replaceAll('\n', '\n  ')}`).join('\n');
}

export function fenced(language: string, plain: string): string {
  const fence = '`'.repeat(Math.max(2, ...(plain.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  return `${fence}${language}\n${plain}\n${fence}`;
}

/** A heading and its blocks, or nothing if they are all empty. */
export function section(heading: string, ...blocks: string[]): string[] {
  return blocks.some(Boolean) ? [`## ${text(heading)}`, ...blocks] : [];
}
