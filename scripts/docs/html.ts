import { slug } from 'github-slugger';
import { escape as escapeHtml } from 'html-escaper';
import MarkdownIt from 'markdown-it';
import anchor from 'markdown-it-anchor';
import { GENERATED } from '../../engine/docs/shelf.ts';

const STYLE = `
body { margin: 0; color: #1f2328; background: white; font: 16px/1.55 system-ui, sans-serif; }
nav { padding: 0.7rem 1rem; background: #24303d; text-align: center; }
nav a { margin: 0 0.7rem; color: white; text-decoration: none; }
main { max-width: 58rem; margin: auto; padding: 0.5rem 1rem 4rem; }
h2 { margin-top: 2.2rem; border-bottom: 1px solid #d1d9e0; }
a { color: #0a58b8; }
img { max-width: 100%; }
code { font: 0.87em ui-monospace, monospace; }
td:first-child code { white-space: nowrap; }
pre { padding: 0.8rem; overflow-x: auto; background: #f6f8fa; }
blockquote { margin: 0; padding-left: 1rem; border-left: 4px solid #d1d9e0; color: #59636e; }
table { display: block; overflow-x: auto; border-collapse: collapse; margin: 1rem 0; }
th, td { padding: 0.3rem 0.6rem; border: 1px solid #d1d9e0; text-align: left; vertical-align: top; }
@media print {
  body { font-size: 10pt; }
  nav { display: none; }
  table { display: table; }
  pre { white-space: pre-wrap; }
  tr, li, img { break-inside: avoid; }
  h2 { break-after: avoid; }
}`;

const markdown = new MarkdownIt({ html: true }).use(anchor, { slugify: slug, tabIndex: false });

/** Where a link or picture should point in the HTML. With no address, a link is left as its text. */
export type Relink = (address: string) => string | undefined;

/** Markdown as a whole page, which needs no other file but its pictures. `menu` has addresses by title. */
export function htmlOf(source: string, relink: Relink, menu: Readonly<Record<string, string>> = {}): string {
  const tokens = markdown.parse(source, {});
  for (const token of tokens.flatMap(({ children }) => children ?? [])) {
    const attribute = token.type === 'image' ? 'src' : 'href';
    const address = token.attrGet(attribute);
    if (address === null) continue;
    const target = relink(String(address));
    if (target === undefined) token.attrs = null;
    else token.attrSet(attribute, target);
  }
  const heading = tokens[tokens.findIndex(({ type }) => type === 'heading_open') + 1];
  const title = (heading?.children ?? []).map(({ content }) => content).join('');
  const links = Object.entries(menu).map(
    ([name, address]) => `<a href="${escapeHtml(address)}">${escapeHtml(name)}</a>`,
  );
  return `<!doctype html>
<!-- ${GENERATED} -->
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
<style>${STYLE}
</style>
${links.length > 0 ? `<nav>${links.join(' ')}</nav>\n` : ''}<main>
${markdown.renderer.render(tokens, markdown.options, {})}</main>
</html>
`;
}
