import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { link, text } from '../../engine/docs/markdown.ts';
import { readText } from '../cli/disk.ts';
import { htmlOf } from './html.ts';

/** Where the pages come from. */
export interface Sources {
  /** The project's folder, whose README is the home page. Nothing outside it or `docs` is published. */
  readonly root: string;
  readonly docs: string;
  /** The parts of the site that are built apart: their pages by title. */
  readonly others: Readonly<Record<string, string>>;
}

/** The files of a site by their paths in it, and the links that lead nowhere. */
export interface Pages {
  readonly files: Map<string, string | Buffer>;
  readonly broken: string[];
}

const MANUAL = 'manual.html';
const RULEBOOKS = 'docs/games/index.html';

const slashed = (path: string): string => path.replaceAll(sep, '/');
const addressOf = (from: string, to: string): string =>
  slashed(relative(dirname(from), to))
    .split('/')
    .map(encodeURIComponent)
    .join('/');

/** Every page of the docs as HTML, with the README and all else that they link to. */
export function renderPages({ root, docs, others }: Sources): Pages {
  const files: Pages['files'] = new Map();
  const broken: string[] = [];
  const menuFrom = (page: string): Record<string, string> => {
    const menu = { Home: 'index.html', Rulebooks: RULEBOOKS, Manual: MANUAL, ...others };
    return Object.fromEntries(Object.entries(menu).map(([title, target]) => [title, addressOf(page, target)]));
  };
  const placeOf = (file: string): string | undefined => {
    const isDoc = file.startsWith(resolve(docs) + sep);
    const path = slashed(isDoc ? join('docs', relative(docs, file)) : relative(root, file));
    // This also keeps out whatever lies above the project.
    if (/(^|\/)\./.test(path)) return undefined;
    if (path.endsWith('.md')) return path.replace(/(?<=^|\/)README\.md$/, 'index.md').replace(/md$/, 'html');
    return /\.(svg|png|jpe?g|gif|webp|pdf|html|txt)$/i.test(path) ? path : `${path}.txt`;
  };
  const publish = (file: string): string | undefined => {
    if (statSync(file).isDirectory())
      return existsSync(join(file, 'README.md')) ? publish(join(file, 'README.md')) : undefined;
    const page = placeOf(file);
    if (page === undefined || files.has(page)) return page;
    files.set(page, '');
    const isPage = file.endsWith('.md');
    files.set(
      page,
      isPage ? htmlOf(readText(file), (address) => relink(file, page, address), menuFrom(page)) : readFileSync(file),
    );
    return page;
  };
  const relink = (file: string, page: string, address: string): string | undefined => {
    if (/^([a-z][\w+.-]*:|\/\/|#)/i.test(address)) return address;
    const [, path, fragment] = /^([^#?]*)[^#]*(.*)$/s.exec(address) as string[];
    const target = path.startsWith('/')
      ? join(resolve(root), decodeURI(path))
      : resolve(dirname(file), decodeURI(path));
    if (!existsSync(target)) broken.push(`${slashed(relative('', file))} links to ${path}, which does not exist`);
    const published = existsSync(target) ? publish(target) : undefined;
    return published && addressOf(page, published) + fragment;
  };

  const pages = readdirSync(docs, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.md'))
    .map(slashed)
    .sort();
  const contents = pages.flatMap((path) => {
    const page = publish(resolve(docs, path));
    const title = /^# (.+)/m.exec(readText(join(docs, path)))?.[1] ?? text(path);
    return page && !/^(games|houses)\//.test(path) ? [`- ${link(title, addressOf(MANUAL, page))}`] : [];
  });
  const listing = (page: string, title: string, items: readonly string[]): void => {
    files.set(
      page,
      htmlOf([`# ${title}`, ...items].join('\n'), (address) => address, menuFrom(page)),
    );
  };
  listing(MANUAL, 'Manual', contents.length > 0 ? contents : ['Markdown files in the docs folder are listed here.']);
  if (existsSync(join(root, 'README.md'))) publish(resolve(root, 'README.md'));
  else listing('index.html', 'Contents', [`- ${link('Rulebooks', RULEBOOKS)}`, ...contents]);
  return { files, broken };
}
