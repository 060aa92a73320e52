import { escape as escapeHtml } from 'html-escaper';

/** Text for XML or HTML, on one line, so that neither an attribute nor Markdown can make anything else of it. */
export function markupText(text: string): string {
  return escapeHtml(text.replace(/[^\P{Cc}\n]|[\p{Cs}\uFFFE\uFFFF]/gu, ' ')).replaceAll('\n', '&#10;');
}
