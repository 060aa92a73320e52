import type { SettingsRequest } from '../model/settings.ts';
import { listRulings } from '../rulings/catalogue.ts';
import type { Game } from '../spec/game.ts';
import { Labeller } from './chart/labels.ts';
import { outlineOf } from './chart/outline.ts';
import { partsOf } from './chart/parts.ts';
import { breakHouses, breakReadings, violated } from './facts/counterexamples.ts';
import { editionOf } from './facts/edition.ts';
import { exampleFor } from './facts/examples.ts';
import { survey } from './facts/survey.ts';
import { checkEdition, strongestVerdicts } from './facts/verdicts.ts';
import { image, link, text } from './markdown.ts';
import { TITLES } from './pages/contents.ts';
import { ABOUT_COUNTEREXAMPLES, aboutSingles, counterexampleSection } from './pages/counterexamples.ts';
import { diagramSections, mermaidSections } from './pages/diagrams.ts';
import { PAGES, type Press } from './pages/press.ts';
import { rulebookSections } from './pages/rulebook.ts';
import { ABOUT_EXAMPLES, rulingSection } from './pages/rulings.ts';
import { drawToFit, loadGraphviz } from './pictures/graphviz.ts';
import { Shelf } from './shelf.ts';

export interface BookOptions {
  /** The rules of a group's own rulebook. */
  readonly house?: {
    readonly name: string;
    readonly about?: string;
    readonly request: SettingsRequest;
    /** The flags that ask for them. */
    readonly flags: readonly string[];
  };
  /** Other pages in the game's folder, to link to: their files by title. */
  readonly neighbours?: Readonly<Record<string, string>>;
  /** Told what is being worked out. */
  progress?(stage: string): void;
}

/** A game's pages and pictures, which are the same for the same spec. */
export interface Book {
  readonly files: ReadonlyMap<string, string>;
  /** The ids of the claims that the rules in force break. */
  readonly violated: readonly string[];
}

export async function writeBook(game: Game, { house, neighbours = {}, progress }: BookOptions = {}): Promise<Book> {
  const edition = editionOf(game, house?.request ?? {});
  const shelf = new Shelf();
  const draw = await loadGraphviz();
  const press: Press = {
    ...edition,
    rulings: listRulings(game, edition.printed.rulings),
    flags: house?.flags ?? [],
    picture: (name, description, graph) => image(description, shelf.addPicture(name, drawToFit(draw, graph))),
  };
  const addPage = (page: keyof typeof PAGES, blocks: readonly string[]): void => {
    const own = Object.entries(PAGES).map(([key, file]) => [TITLES[key as typeof page], file]);
    const menu = [...own, ...Object.entries(neighbours)].map(([title, file]) =>
      file === PAGES[page] ? `**${title}**` : link(title, file),
    );
    const title = `${game.title}${house ? ` (${house.name})` : ''}${page === 'rulebook' ? '' : `: ${TITLES[page]}`}`;
    shelf.addPage(PAGES[page], [`# ${text(title)}`, menu.join(' · '), ...blocks]);
  };

  progress?.('claims');
  const runs = await checkEdition(edition);
  const claims = strongestVerdicts(runs);
  addPage('rulebook', [`Credit: ${text(game.credit)}.`, text(house?.about ?? ''), ...rulebookSections(press, claims)]);

  progress?.('counterexamples');
  const broken = violated(claims);
  const counterexamples = [
    ...(broken.length > 0 ? [{ about: 'Play as the rulebook says.', broken }] : []),
    ...(house ? [] : await breakHouses(edition)),
    ...(await breakReadings(edition, press.rulings, broken)),
  ];
  addPage('counterexamples', [
    counterexamples.length > 0 ? ABOUT_COUNTEREXAMPLES : 'No game was found that breaks a claim.',
    ...edition.searched.slice(0, 1).map(({ scope }) => aboutSingles(scope)),
    ...counterexamples.flatMap((counterexample) => counterexampleSection(press, counterexample)),
  ]);

  progress?.('examples');
  const sections: string[] = [];
  for (const ruling of press.rulings)
    sections.push(...rulingSection(press, ruling, await exampleFor(edition, ruling, runs), counterexamples));
  addPage('rulings', [sections.length > 0 ? ABOUT_EXAMPLES : 'This game has no rulings.', ...sections]);

  progress?.('diagrams');
  const { flows, consultedBy } = survey(edition);
  const parts = partsOf(outlineOf(game), new Labeller(game, consultedBy));
  addPage('diagrams', diagramSections(press, parts, flows));
  addPage('mermaid', mermaidSections(parts));
  return { files: shelf.files, violated: broken.map(({ id }) => id) };
}
