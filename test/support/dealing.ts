import { Model } from '../../engine/model/model.ts';
import { resolveSettings } from '../../engine/model/settings.ts';
import { faultOf } from '../../engine/table/faults.ts';
import { labelOf } from '../../engine/table/labels.ts';

const gcd = (left, right) => (right === 0n ? left : gcd(right, left % right));

function fraction(top, bottom = 1) {
  const common = gcd(BigInt(top), BigInt(bottom));
  return [BigInt(top) / common, BigInt(bottom) / common];
}

const times = ([a, b], [c, d]) => fraction(a * c, b * d);
const plus = ([a, b], [c, d]) => fraction(a * d + c * b, b * d);
const sumOf = (chances) => [...chances].reduce(plus, fraction(0));

/** Every different order of some cards. With copies among them, each is still as likely as any other. */
function ordersOf(cards) {
  if (cards.length === 0) return [[]];
  return [...new Set(cards)].flatMap((card) =>
    ordersOf(cards.toSpliced(cards.indexOf(card), 1)).map((rest) => [card, ...rest]),
  );
}

/** A shuffle that takes every order in turn, over as many runs of a move as that needs. */
class EveryOrder {
  known = new Map();

  shuffle = (cards) => {
    const key = cards.map(({ index }) => index).join();
    if (!this.known.has(key)) this.known.set(key, ordersOf(cards));
    const orders = this.known.get(key);
    this.picks[this.made] ??= { index: 0, of: orders.length };
    return orders[this.picks[this.made++].index];
  };

  /** Runs `play` once for each way that its shuffles can fall, and gives each result with its chance. */
  run(play) {
    const results = [];
    this.picks = [];
    do {
      this.made = 0;
      results.push([play(), this.picks.reduce((chance, { of }) => times(chance, fraction(1, of)), fraction(1))]);
      while (this.picks.length > 0 && ++this.picks.at(-1).index === this.picks.at(-1).of) this.picks.pop();
    } while (this.picks.length > 0);
    return results;
  }
}

/** The states of one model, numbered, each with what it shows and where every move leads. */
class States {
  ids = new Map();
  states = [];

  constructor(game, settings, isDealt) {
    this.orders = new EveryOrder();
    this.model = new Model(game, settings, isDealt ? this.orders.shuffle : undefined);
  }

  /** The states that some play can lead to, with their chances. A fault is a state with no moves. */
  after(play, undo = () => {}) {
    const { model } = this;
    return this.orders.run(() => {
      const words = new Int32Array(model.codec.width);
      const fault = faultOf(() => {
        play();
        model.pack(words, 0);
      });
      const key = fault?.claim ?? words.join();
      if (!this.ids.has(key)) {
        const position = fault ? { state: fault.claim, table: {} } : model.position;
        this.ids.set(key, this.states.push({ words, position, moves: fault && new Map() }) - 1);
      }
      undo();
      return this.ids.get(key);
    });
  }

  /** By move and outcome, the states that follow, with their chances once that move is chosen. */
  movesFrom(id) {
    const { model } = this;
    const state = this.states[id];
    if (state.moves) return state.moves;
    const load = () => model.load(state.words, 0);
    state.moves = new Map();
    load();
    for (const choice of model.legalChoices()) {
      const { values, weights, size } = model.outcomesOf(choice);
      const outcomes = values.slice(0, size).map((value, index) => [value, weights[index]]);
      const total = outcomes.reduce((sum, [, weight]) => sum + weight, 0);
      for (const [value, weight] of outcomes) {
        const name = JSON.stringify([choice.offer.type, choice.offer.seat, labelOf(choice.value), labelOf(value)]);
        const next = this.after(() => model.outcomesOf(choice) && model.play(choice, value), load);
        const weighed = next.map(([target, chance]) => [target, times(chance, fraction(weight, total))]);
        state.moves.set(name, [...(state.moves.get(name) ?? []), ...weighed]);
      }
    }
    return state.moves;
  }
}

const choicesIn = (moves) =>
  [...new Set([...moves.keys()].map((name) => JSON.stringify(JSON.parse(name).slice(0, 3))))].sort().join();

/** Whether a dealt position is the lazy one, with some card in each unseen place. */
function fits(lazy, dealt) {
  const agrees = (label, other) =>
    Array.isArray(label)
      ? label.length === other.length &&
        label.every((part, index) => String(part).startsWith('?') || agrees(part, other[index]))
      : label === other;
  return (
    JSON.stringify(lazy.state) === JSON.stringify(dealt.state) &&
    Object.entries(lazy.table).every(([name, label]) => name.startsWith('?') || agrees(label, dealt.table[name]))
  );
}

/** Chances by state, added up and scaled to make 1. */
function beliefOf(weighed) {
  const [top, bottom] = sumOf(weighed.map(([, chance]) => chance));
  const belief = new Map();
  for (const [id, chance] of weighed) belief.set(id, plus(belief.get(id) ?? fraction(0), times(chance, [bottom, top])));
  return [...belief].sort(([left], [right]) => left - right);
}

/**
 * Sets a game with lazy shuffles beside the same game dealt first, in every order, and gives the first difference.
 * After any moves, the dealt game is in one of several states, each with an exact chance. Each of them must show the
 * lazy table and offer its choices, and together they must give each outcome its lazy chance. The pairs of a lazy
 * state and such a mix are finite, so this covers every game of every length.
 */
export function compareDealing(game, request) {
  const settings = resolveSettings(game, request);
  const [lazy, dealt] = [new States(game, settings, false), new States(game, settings, true)];
  const startOf = (states) => states.after(() => states.model.start());
  const queue = [{ id: startOf(lazy)[0][0], belief: beliefOf(startOf(dealt)), moves: [] }];
  const met = new Set();
  const summary = (difference) => ({ difference, lazyStates: lazy.states.length, dealtStates: dealt.states.length });
  for (const { id, belief, moves } of queue) {
    const differ = (what) => summary(`${what}, after ${moves.join(' ') || 'the deal'}`);
    const lazyMoves = lazy.movesFrom(id);
    const choices = choicesIn(lazyMoves);
    const dealtMoves = new Map();
    for (const [state, chance] of belief) {
      if (!fits(lazy.states[id].position, dealt.states[state].position)) return differ('The tables differ');
      if (choicesIn(dealt.movesFrom(state)) !== choices) return differ('The legal choices differ');
      for (const [name, next] of dealt.movesFrom(state)) {
        if (!dealtMoves.has(name)) dealtMoves.set(name, []);
        dealtMoves.get(name).push(...next.map(([target, own]) => [target, times(chance, own)]));
      }
    }
    for (const name of new Set([...lazyMoves.keys(), ...dealtMoves.keys()])) {
      const [lazyNext, dealtNext] = [lazyMoves.get(name) ?? [], dealtMoves.get(name) ?? []];
      const [lazyChance, dealtChance] = [lazyNext, dealtNext].map((next) =>
        sumOf(next.map(([, own]) => own)).join('/'),
      );
      if (lazyChance !== dealtChance)
        return differ(`${name} has the chance ${lazyChance}, but dealt first ${dealtChance}`);
      const pair = { id: lazyNext[0][0], belief: beliefOf(dealtNext), moves: [...moves, name] };
      const key = `${pair.id} ${pair.belief.join(' ')}`;
      if (!met.has(key)) queue.push(pair);
      met.add(key);
    }
  }
  return summary(undefined);
}
