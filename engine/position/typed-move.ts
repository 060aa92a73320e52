import type { Playhouse } from '../model/playhouse.ts';
import { wordFor } from '../replay/narrator.ts';
import type { Label } from '../table/labels.ts';
import { type Candidate, choiceKey, type Intent } from './hearing.ts';
import { tokensOf } from './names.ts';
import { inWords } from './refusal.ts';
import { countedOut, type Term, toolFirst, Vocabulary } from './terms.ts';

/** How well the typed words describe one candidate. */
interface Fit {
  readonly candidate: Candidate;
  /** The typed terms that are no part of it. */
  readonly strays: readonly Term[];
  readonly namesChoice: boolean;
  readonly namesOutcome: boolean;
  /** Higher is better, and an earlier entry outweighs all the later ones. */
  readonly merits: readonly number[];
}

const namesOf = (terms: readonly Term[]): string[] => terms.map(({ name }) => name);

/** What is left of `terms` when each of `others` has cancelled one. */
function without(terms: readonly Term[], others: readonly string[]): Term[] {
  const left = [...others];
  return terms.filter(({ name }) => !left.includes(name) || left.splice(left.indexOf(name), 1).length === 0);
}

function isInOrder(part: readonly Term[], whole: readonly Term[]): boolean {
  return whole.reduce((found, { name }) => found + Number(name === part[found]?.name), 0) === part.length;
}

function isHandful(choice: Label | undefined, terms: readonly Term[]): boolean {
  return Array.isArray(choice) && terms.every(({ kind }) => kind === 'card');
}

/** A move as a person typed it. */
export class TypedMove {
  private readonly vocabulary: Vocabulary;
  private readonly seat: number | undefined;
  /** All but the mover's name. */
  private readonly terms: readonly Term[];

  constructor(
    private readonly house: Playhouse,
    private readonly text: string,
  ) {
    this.vocabulary = new Vocabulary(house);
    const terms = this.vocabulary.termsOf(text);
    this.seat = terms[0]?.kind === 'seat' ? house.table.pack.seatNames.indexOf(terms[0].name) : undefined;
    this.terms = toolFirst(terms.slice(this.seat !== undefined || terms[0]?.typed === 'chance' ? 1 : 0));
  }

  /** The one candidate that is meant, `several` if more than one fits as well, or undefined if none does. */
  among(candidates: readonly Candidate[]): Intent | 'several' | undefined {
    let best = this.fitsOf(candidates).filter(({ strays }) => strays.length === 0);
    if (best.length === 0 || this.terms.length === 0) return undefined;
    for (const index of best[0].merits.keys()) {
      const most = Math.max(...best.map(({ merits }) => merits[index]));
      best = best.filter(({ merits }) => merits[index] === most);
    }
    if (new Set(best.map(({ candidate }) => choiceKey(candidate.event))).size > 1) return 'several';
    const { outcome, ...choice } = best[0].candidate.event;
    const isOneOutcome = best.every(
      ({ candidate }) => JSON.stringify(candidate.event.outcome) === JSON.stringify(outcome),
    );
    return isOneOutcome && best[0].namesOutcome ? { ...choice, outcome } : choice;
  }

  /** The move that is meant although it is no candidate, if the words leave no doubt of that. */
  apartFrom(candidates: readonly Candidate[]): Intent | undefined {
    const { moves } = this.house.game.machine;
    const fits = this.fitsOf(candidates);
    const details = this.terms.filter(({ kind }) => kind === 'card' || kind === 'number');
    const named = Object.keys(moves).filter((type) => this.namesType(type));
    const types = named.length > 1 ? named.filter((type) => Boolean(moves[type].choose) === details.length > 0) : named;
    if (types.length !== 1 || this.unknownWord(candidates) !== undefined) return undefined;
    const [type] = types;
    const rivals = fits.filter(({ candidate }) => candidate.event.type === type);
    const nearest = rivals.some(({ namesChoice }) => namesChoice)
      ? rivals.filter(({ namesChoice }) => namesChoice)
      : rivals;
    return nearest.every((fit) => this.rulesOut(fit)) ? { type, seat: this.seat, isStray: true } : undefined;
  }

  /** Whether the words name another card or amount where a candidate has one, and are not merely worded otherwise. */
  private rulesOut({ candidate: { event }, strays, namesChoice }: Fit): boolean {
    const choice = this.termsOfLabel(event.choice);
    const isOpen = !namesChoice || isHandful(event.choice, choice);
    const parts = [...(isOpen ? choice : []), ...this.termsOfLabel(event.outcome)];
    const isAmount = typeof event.choice === 'number' ? isOpen : namesChoice && typeof event.outcome === 'number';
    const hasCard = parts.some(({ kind }) => kind === 'card') || (isOpen && Array.isArray(event.choice));
    return strays.some(({ kind }) => (kind === 'card' && hasCard) || (kind === 'number' && isAmount));
  }

  /** The first typed word that means nothing here. */
  unknownWord(candidates: readonly Candidate[]): string | undefined {
    const { vocabulary } = this;
    const spoken = new Set(
      candidates.flatMap(({ text, event }) => {
        const terms = [
          ...vocabulary.termsOf(text),
          ...this.termsOfLabel(event.choice),
          ...this.termsOfLabel(event.outcome),
        ];
        return terms.flatMap((term) => [term.name, ...vocabulary.partsOf(term)]);
      }),
    );
    const unknown = this.terms.find(
      (term) => !vocabulary.knows(term) && !vocabulary.isFiller(term) && !spoken.has(term.name),
    );
    return unknown && (this.text.split(/\s+/).find((word) => tokensOf(word).includes(unknown.typed)) ?? unknown.typed);
  }

  private namesType(type: string): boolean {
    return without(this.vocabulary.termsOf(inWords(type)), namesOf(this.terms)).length === 0;
  }

  private termsOfLabel(label: Label | undefined): Term[] {
    if (label === undefined) return [];
    return Array.isArray(label)
      ? label.flatMap((part) => this.termsOfLabel(part))
      : this.vocabulary.termsOf(wordFor(label));
  }

  private fitsOf(candidates: readonly Candidate[]): Fit[] {
    return candidates.filter(({ event }) => event.seat === (this.seat ?? event.seat)).map((one) => this.fitOf(one));
  }

  private fitOf(candidate: Candidate): Fit {
    const { vocabulary } = this;
    const { event, text, isLegal } = candidate;
    const choice = this.termsOfLabel(event.choice);
    const terms = isHandful(event.choice, choice) ? countedOut(this.terms) : this.terms;
    const outcome = this.termsOfLabel(event.outcome);
    const label = [...choice, ...outcome];
    const whole = vocabulary.termsOf(text);
    const told = toolFirst(whole.slice(whole[0]?.kind === 'seat' ? 1 : 0));
    const isVerbatim = namesOf(told).join() === namesOf(this.terms).join();
    const namesChoice = isVerbatim || without(choice, namesOf(terms)).length === 0;
    const rest = without(terms, namesOf(choice));
    const namesOutcome = isVerbatim || (outcome.length > 0 && without(outcome, namesOf(rest)).length === 0);

    // The cards and numbers that only the telling has, such as a target, may be named once the choice is.
    const scenery = without(told, namesOf(label)).filter(
      ({ kind }) =>
        namesChoice || kind === 'word' || (kind === 'number' && !choice.some((term) => term.kind === 'number')),
    );
    const spare = [...scenery, ...vocabulary.termsOf(inWords(event.type))];
    const isIdle = (term: Term): boolean =>
      vocabulary.isFiller(term) ||
      (term.kind === 'word' && namesOf(spare).includes(term.name)) ||
      (namesChoice && (term.kind === 'seat' || (term.kind === 'word' && vocabulary.knows(term) && !this.isType(term))));
    const parts = without(label, namesOf(terms)).flatMap((term) => vocabulary.partsOf(term));
    const unmatched = without(terms, [...namesOf(label), ...namesOf(spare), ...parts]).filter((term) => !isIdle(term));

    const follows = (part: readonly Term[]): boolean => isInOrder(part, label) || isInOrder(part, told);
    const numbers = terms.filter(({ kind, name }) => kind === 'number' && !parts.includes(name));
    const details = terms.filter(({ name }) => namesOf(label).includes(name));
    return {
      candidate,
      strays: isVerbatim ? [] : [...unmatched, ...(follows(numbers) ? [] : numbers)],
      namesChoice:
        namesChoice &&
        isInOrder(
          choice.filter(({ kind }) => kind === 'number'),
          terms,
        ),
      namesOutcome,
      merits: [
        isVerbatim,
        this.namesType(event.type),
        namesChoice,
        namesChoice && choice.length,
        follows(details),
        namesOutcome,
        this.seat === undefined && namesChoice && isLegal,
      ].map(Number),
    };
  }

  private isType({ name }: Term): boolean {
    return Object.keys(this.house.game.machine.moves).some(
      (type) => namesOf(this.vocabulary.termsOf(inWords(type))).join() === name,
    );
  }
}
