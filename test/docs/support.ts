import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { unescape as unescapeHtml } from 'html-escaper';

/** Every file under a folder, by its path there. */
export function contentsOf(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map(({ parentPath, name }) => join(parentPath, name)).sort();
  return Object.fromEntries(paths.map((path) => [relative(folder, path), readFileSync(path, 'utf8')]));
}

/** The links of a site that lead to no file or heading, and whatever it would load from elsewhere. */
export function faultsIn(site) {
  const pages = Object.entries(contentsOf(site)).filter(([path]) => path.endsWith('.html'));
  return pages.flatMap(([path, html]) =>
    [...html.matchAll(/<(\w+)[^<>]* (?:href|src)="([^"]*)"/g)].flatMap(([, tag, address]) => {
      const url = new URL(unescapeHtml(address), pathToFileURL(join(site, path)));
      if (url.protocol !== 'file:') return tag === 'a' || url.protocol === 'data:' ? [] : `${path} loads ${address}`;
      const target = fileURLToPath(url);
      if (!target.startsWith(site) || !existsSync(target)) return `${path} links to ${address}`;
      const id = tag === 'a' && decodeURIComponent(url.hash.slice(1));
      return id && !readFileSync(target, 'utf8').includes(`id="${id}"`) ? `${path} links to ${address}` : [];
    }),
  );
}
