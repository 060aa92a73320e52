import { describe, expect, test } from 'vitest';
import { Model } from '../../engine/model/model.ts';
import { pickChoice, playWithChance } from '../../engine/model/random-play.ts';
import { resolveSettings } from '../../engine/model/settings.ts';
import { botFor } from '../../engine/simulate/bot.ts';
import { policiesOf, policyNamed } from '../../engine/simulate/policies.ts';
import { Outlook } from '../../engine/simulate/redeal.ts';
import { dieFor } from '../../engine/simulate/seeds.ts';
import config from '../../rules-lawyer.config.ts';
import { guessTheCard, nim } from '../support/toy-games.ts';

const SEEDS = [...Array(40).keys()];

describe('a guess at a hidden card', () => {
  const holding = (card, others) => ({ state: 'guessing', table: { 'B.hand': [card], stock: others } });
  const guesses = (policy, position, dials = {}) => {
    const bot = botFor(guessTheCard, resolveSettings(guessTheCard, { dials }), policy);
    return SEEDS.map((seed) => bot(position, 0, dieFor(seed)).choice);
  };
  const red = holding('red', ['red', 'red', 'blue']);
  const blue = holding('blue', ['red', 'red', 'red']);

  test.each(['greedy', 'lookahead', 'peek'])('%s guesses alike whichever card is hidden', (policy) => {
    expect(guesses(policy, blue)).toEqual(guesses(policy, red));
  });

  test.each(['greedy', 'lookahead', 'peek'])('%s names the card once it lies open', (policy) => {
    expect(new Set(guesses(policy, blue, { hand: 'all' }))).toEqual(new Set(['blue']));
    expect(new Set(guesses(policy, red, { hand: 'all' }))).toEqual(new Set(['red']));
  });

  test('a long look-ahead names the likelier card, although the other is there', () => {
    expect(new Set(guesses('lookahead:200', blue))).toEqual(new Set(['red']));
  });

  test('a re-deal obeys mayLie', () => {
    const study = { mayLie: (card, zone) => zone.name !== 'B.hand' || card.name === 'blue' };
    const model = new Model({ ...guessTheCard, study }, resolveSettings(guessTheCard));
    model.table.write(red.table);
    for (const seed of SEEDS) expect(new Outlook(model, 0).redeal(dieFor(seed))).toMatchObject(blue.table);
  });

  test('a mistake in worth is thrown, not played around', () => {
    const game = { ...guessTheCard, study: { styles: { odd: { about: '', likes: () => Number.NaN } } } };
    expect(() => botFor(game, resolveSettings(game), 'odd')(red, 0, dieFor(1))).toThrow('The style odd gave NaN');
  });
});

test('greedy takes a win that is one move away, and a seat that cannot act has no move', () => {
  const bot = botFor(nim, resolveSettings(nim), 'greedy');
  const position = { state: 'playing', table: { sticks: 2 } };
  for (const seed of SEEDS) expect(bot(position, 0, dieFor(seed))).toEqual({ type: 'TAKE', seat: 0, choice: 2 });
  expect(bot(position, 1, dieFor(1))).toBeUndefined();
});

test.each(['wise', 'random:3', 'lookahead:0', 'lookahead:many'])('the policy %s is refused', (name) => {
  expect(() => policyNamed(nim, name)).toThrow(expect.objectContaining({ name: 'InputError' }));
});

describe.each(config.games.map((game) => [game.id, game]))('%s', (_id, game) => {
  test('every policy chooses alike on tables that differ only in what its seat cannot see', () => {
    const settings = resolveSettings(game);
    const bots = Object.keys(policiesOf(game)).map((name) => botFor(game, settings, name.replace('ahead', 'ahead:3')));
    const model = new Model(game, settings);
    const die = dieFor(7);
    let compared = 0;
    for (model.start(); compared < 25; model.result ? model.start() : model.commit()) {
      const choices = model.legalChoices();
      const choice = pickChoice(choices, die);
      const { seat } = choice.offer;
      if (choices.filter(({ offer }) => offer.seat === seat).length > 1) {
        const { position } = model;
        const twin = { ...position, table: new Outlook(model, seat).redeal(die) };
        const chosen = (bot, at) => ({ ...bot(at, seat, dieFor(compared)), outcome: undefined });
        for (const bot of bots) expect(chosen(bot, twin)).toEqual(chosen(bot, position));
        compared++;
      }
      playWithChance(model, choice, die);
    }
  });
});
