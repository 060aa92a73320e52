import { describe, expect, test } from 'vitest';
import { darkCults } from '../../games/dark-cults.ts';
import { actorFor } from '../support/games.ts';

const [LIFE, DEATH] = [0, 1];
const carrying = (type, part) => (seat, card) => ({ type, seat, [part]: card });
const bare = (type) => (seat) => ({ type, seat });
const [deal, draw] = [carrying('DEAL', 'outcome'), carrying('DRAW', 'outcome')];
const [play, discard] = [carrying('PLAY', 'choice'), carrying('DISCARD', 'choice')];
const [pass, pace, keep] = [bare('PASS'), bare('PACE'), bare('KEEP')];
const times = (count, card) => new Array(count).fill(card);
const DRAWING = { normalTurn: 'drawing' };
const DISCARDING = { closing: 'discarding' };

/** A turn about to start. Unless given, the deck is some Threats. */
function position({ life = [], death = [], score = [0, 0], ...table }, rulings = {}, dials = {}) {
  const hands = dials.players === 4 ? {} : { 'Life.hand': life, 'Death.hand': death };
  const zones = { line: ['start'], deck: times(5, 'threat'), 'score.life': score[0], 'score.death': score[1] };
  return actorFor(darkCults, {
    rulings,
    dials,
    from: { state: 'startingTurn', table: { ...zones, ...hands, ...table } },
  });
}

const scores = ({ table }) => [table['score.life'], table['score.death']];
const winners = ({ table }) => Object.keys(table).filter((zone) => zone.endsWith('.wins') && table[zone]);

const EVIL = ['start', 'threat', 'evil'];
const DANGER = ['start', 'danger'];
const URGENT = ['start', 'atmosphere'];
const TWENTY = [...times(10, 'threat'), ...times(10, 'atmosphere')];
const FIVE = ['locality', 'evil', 'evil', 'save', 'end'];

describe('the worked examples', () => {
  test('1: the set-up', () => {
    const game = actorFor(darkCults).play({ type: 'OPEN', outcome: 'start' }, deal(LIFE, 'evil'), deal(DEATH, 'save'));
    expect(game).toMatchObject({
      state: DRAWING,
      table: { line: ['start'], 'Life.hand': ['evil'], 'Death.hand': ['save'], turn: 'Life' },
    });
    expect(game.table.deck).toHaveLength(88);
    expect(scores(game)).toEqual([0, 0]);
  });

  test.for([
    ['Life', LIFE, [3, 0]],
    ['Death', DEATH, [0, 2]],
  ])('2: %s plays a Locality', ([turn, seat, expected]) => {
    const game = position({ life: ['locality'], death: ['locality'], turn }).play(
      draw(seat, 'threat'),
      play(seat, 'locality'),
    );
    expect(scores(game)).toEqual(expected);
    expect(game.table[`${turn}.hand`]).toEqual(['threat']);
  });

  test('3: with no legal card, Life must pass', () => {
    const game = position({ line: EVIL, life: ['threat'], deck: ['save', 'end'] }).play(draw(LIFE, 'save'));
    expect(game.legal).toEqual([pass(LIFE)]);
    expect(game.play(pass(LIFE)).table).toMatchObject({ 'Life.hand': ['threat', 'save'], turn: 'Death' });
  });

  test('4: an Escape closes the segment, and both may discard', () => {
    const game = position({ line: EVIL, life: ['escape'], death: ['end'] }).play(
      draw(LIFE, 'threat'),
      play(LIFE, 'escape'),
    );
    expect(scores(game)).toEqual([5, 0]);
    expect(game.legal).toEqual([discard(LIFE, 'threat'), keep(LIFE)]);
    expect(game.play(keep(LIFE)).legal).toEqual([discard(DEATH, 'end'), keep(DEATH)]);
    expect(game.play(discard(DEATH, 'end'))).toMatchObject({
      state: DRAWING,
      table: { line: ['start'], graveyard: ['threat', 'evil', 'escape', 'end'], turn: 'Death' },
    });
  });

  test('5: an End scores 10, and hands outlive the protagonist', () => {
    const game = position({ line: DANGER, life: ['save'], death: ['end'], deck: TWENTY, turn: 'Death' });
    game.play(draw(DEATH, 'threat'), play(DEATH, 'end'), keep(LIFE), keep(DEATH));
    expect(scores(game)).toEqual([0, 10]);
    expect(game.table).toMatchObject({
      line: ['start'],
      'Life.hand': ['save'],
      'Death.hand': ['threat'],
      turn: 'Life',
    });
    expect(game.table.deck).toHaveLength(19);
  });

  test('6: a pass at six costs 3 and at least one card', () => {
    const game = position({ life: FIVE, score: [2, 0] }).play(draw(LIFE, 'threat'), pass(LIFE));
    expect(game.can(keep(LIFE))).toBe(false);
    game.play(discard(LIFE, 'evil'), discard(LIFE, 'evil'), keep(LIFE));
    expect(scores(game)).toEqual([-1, 0]);
    expect(game.table['Life.hand']).toHaveLength(4);
  });

  test('7: a play at six costs nothing', () => {
    const game = position({ life: ['threat', ...FIVE.slice(1)], deck: ['neutral', 'end'], score: [2, 0] });
    game.play(draw(LIFE, 'neutral'), play(LIFE, 'threat'));
    expect(scores(game)).toEqual([3, 0]);
    expect(game.table['Life.hand']).toHaveLength(5);
    expect(game.state).toEqual(DRAWING);
  });

  test('8: an urgent card must be answered before the draw', () => {
    const game = position({ line: URGENT, death: ['danger'], deck: TWENTY, turn: 'Death' });
    expect(game.legal).toEqual([play(DEATH, 'danger')]);
    game.play(play(DEATH, 'danger'), draw(DEATH, 'threat'));
    expect(scores(game)).toEqual([0, 3]);
    expect(game.table).toMatchObject({ 'Death.hand': ['threat'], turn: 'Life' });
    expect(game.table.deck).toHaveLength(19);
  });

  test('9: a Pace card scores nothing, draws nothing and lifts the urgency', () => {
    const game = position({ line: URGENT, life: ['save'], death: ['end'], deck: TWENTY, turn: 'Death' });
    expect(game.legal).toEqual([pace(DEATH)]);
    expect(game.play(pace(DEATH)).table.deck).toHaveLength(20);
    expect(scores(game)).toEqual([0, 0]);
    expect(game.play(draw(LIFE, 'threat')).legal).toEqual([play(LIFE, 'threat'), pass(LIFE)]);
  });

  test('10: an offered Start scores, with no draw', () => {
    const game = position({ line: DANGER, life: ['save'], death: ['start'] }, { 'next-segment': 'offer-then-recycle' });
    game.play(draw(LIFE, 'threat'), play(LIFE, 'save'), keep(LIFE), keep(DEATH));
    expect(game.legal).toEqual([pass(LIFE)]);
    game.play(pass(LIFE), play(DEATH, 'start'));
    expect(scores(game)).toEqual([0, 5]);
    expect(game).toMatchObject({ state: DRAWING, table: { line: ['start'], 'Death.hand': [], turn: 'Life' } });
  });

  test('11: the last card wins the game', () => {
    const game = position({ deck: ['locality'], score: [20, 22] }).play(draw(LIFE, 'locality'), play(LIFE, 'locality'));
    expect(game.state).toBe('higher-total');
    expect(scores(game)).toEqual([23, 22]);
    expect(winners(game)).toEqual(['Life.wins']);
  });
});

describe('the other readings', () => {
  /** Life, who also holds a Threat, closes the segment. */
  const closedBy = (card, rulings, table = {}) =>
    position({ line: DANGER, life: [card], death: ['evil'], ...table }, rulings).play(
      draw(LIFE, 'threat'),
      play(LIFE, card),
    );

  test.for([
    ['start-from-hand', ['start']],
    ['any-card', ['start', 'end']],
  ])('opening=%s lets %j come first', ([opening, cards]) => {
    const game = actorFor(darkCults, { rulings: { opening } }).play(
      deal(LIFE, 'start'),
      deal(DEATH, 'end'),
      draw(LIFE, 'end'),
    );
    expect(game.legal).toEqual([...cards.map((card) => play(LIFE, card)), pass(LIFE)]);
  });

  test.for([
    ['alternate-recycle', ['threat']],
    ['from-hand-only', []],
    ['any-card', ['threat', 'evil']],
  ])('next-segment=%s lets %j come next', ([reading, cards]) => {
    const game = closedBy('save', { 'next-segment': reading }).play(keep(LIFE), keep(DEATH), draw(DEATH, 'threat'));
    expect(game.legal).toEqual([...cards.map((card) => play(DEATH, card)), pass(DEATH)]);
  });

  test('next-segment=offer-then-recycle gives Life the move when nobody lays a Start', () => {
    const game = closedBy('save', { 'next-segment': 'offer-then-recycle' });
    game.play(keep(LIFE), keep(DEATH), pass(LIFE), pass(DEATH));
    expect(game).toMatchObject({ state: DRAWING, table: { line: ['start'], turn: 'Life' } });
  });

  test('a segment that had no Start is followed by any card', () => {
    const game = closedBy('save', { opening: 'any-card' }, { line: ['danger'] });
    expect(game.play(keep(LIFE), keep(DEATH), draw(DEATH, 'threat')).can(play(DEATH, 'evil'))).toBe(true);
  });

  test('escape-effect=continues leaves the Escape to be followed', () => {
    const game = closedBy('escape', { 'escape-effect': 'continues' }).play(
      draw(DEATH, 'threat'),
      play(DEATH, 'threat'),
    );
    expect(game.table.line).toEqual([...DANGER, 'escape', 'threat']);
  });

  test('penalty-timing=on-draw fines first, and then the turn goes on', () => {
    const game = position({ life: FIVE }, { 'penalty-timing': 'on-draw' }).play(draw(LIFE, 'threat'));
    expect(scores(game)).toEqual([-3, 0]);
    expect(game.can(play(LIFE, 'threat'))).toBe(false);
    expect(scores(game.play(discard(LIFE, 'end'), keep(LIFE), play(LIFE, 'threat')))).toEqual([-2, 0]);
  });

  test('penalty-timing=on-draw also fines the draw after a Pace card', () => {
    const game = position(
      { line: URGENT, life: times(5, 'evil') },
      { 'penalty-timing': 'on-draw', 'urgent-draw': 'always' },
    );
    expect(scores(game.play(pace(LIFE), draw(LIFE, 'threat')))).toEqual([-3, 0]);
  });

  test.for([
    ['threat', 1],
    ['locality', 3 - 3],
  ])('penalty-timing=unless-drawn-card-played: drawing a Threat and playing %s comes to %i', ([card, total]) => {
    const game = position({ life: FIVE }, { 'penalty-timing': 'unless-drawn-card-played' });
    expect(scores(game.play(draw(LIFE, 'threat'), play(LIFE, card)))).toEqual([total, 0]);
  });

  test('penalty-discard=zero-allowed leaves a seventh card unfined', () => {
    const game = position({ life: FIVE }, { 'penalty-discard': 'zero-allowed' });
    game.play(draw(LIFE, 'threat'), pass(LIFE), keep(LIFE), draw(DEATH, 'threat'), pass(DEATH));
    game.play(draw(LIFE, 'threat'), pass(LIFE));
    expect(game.table['Life.hand']).toHaveLength(7);
    expect(scores(game)).toEqual([-3, 0]);
  });

  test('urgent-choice=may-pace offers both', () => {
    const game = position({ line: URGENT, life: ['danger'] }, { 'urgent-choice': 'may-pace' });
    expect(game.legal).toEqual([play(LIFE, 'danger'), pace(LIFE)]);
  });

  test('the draw of an urgent turn comes before the discards', () => {
    const game = position({ line: DANGER, life: ['save'] }, {}, { 'urgent-types': 'danger' }).play(play(LIFE, 'save'));
    expect(game.play(draw(LIFE, 'threat')).state).toEqual(DISCARDING);
  });

  test.for([
    ['reuse', 15, DRAWING],
    ['ninth-closes', 7, DRAWING],
    ['ninth-closes', 8, DISCARDING],
    ['blocked', 14, DRAWING],
  ])('pace-supply=%s with %i used leads to %j', ([reading, pacesUsed, state]) => {
    const game = position({ line: URGENT, life: ['end'], pacesUsed }, { 'pace-supply': reading });
    expect(game.play(pace(LIFE)).state).toEqual(state);
  });

  test.for([
    ['ninth-closes', 0],
    ['blocked', 3],
  ])('pace-supply=%s starts the next segment with %i of 3 still used', ([reading, used]) => {
    const game = closedBy('save', { 'pace-supply': reading }, { pacesUsed: 3 });
    expect(game.play(keep(LIFE), keep(DEATH)).table.pacesUsed).toBe(used);
  });

  test('game-end=finish-turn takes the last penalty, but has no last discards for a segment', () => {
    const fined = position({ life: FIVE, deck: ['threat'] }).play(draw(LIFE, 'threat'), pass(LIFE));
    expect(winners(fined.play(discard(LIFE, 'end'), keep(LIFE)))).toEqual(['Death.wins']);
    expect(closedBy('escape', {}, { deck: ['threat'] }).state).toBe('higher-total');
  });

  test('game-end=play-out goes on until both pass in a row', () => {
    const game = position({ death: ['danger'], deck: ['end'] }, { 'game-end': 'play-out' });
    game.play(draw(LIFE, 'end'), pass(LIFE), play(DEATH, 'danger'), pass(LIFE));
    expect(game.state).toBe('playingOut');
    expect(game.play(pass(DEATH)).state).toBe('higher-total');
  });

  test('discard-fate=reshuffled returns discards and the old line to the deck', () => {
    const game = closedBy('save', { 'discard-fate': 'reshuffled' }).play(discard(LIFE, 'threat'), keep(DEATH));
    expect(game.table).toMatchObject({ graveyard: [], '?deck': [...times(5, 'threat'), 'danger', 'save'] });
  });

  test.for([
    [false, 2, 7],
    [true, 2, 4],
    [true, 6, 4],
  ])('with a cap of 4, and cards reshuffled: %s, an Escape takes %i to %i', ([wasReshuffled, total, expected]) => {
    const start = { line: DANGER, life: ['escape'], score: [total, 0], wasReshuffled };
    const game = position(start, { 'discard-fate': 'reshuffled' }, { 'score-cap': 4 });
    expect(scores(game.play(draw(LIFE, 'threat'), play(LIFE, 'escape')))).toEqual([expected, 0]);
  });

  test.for([
    ['means-end', ['escape', 'end']],
    ['any-death-type', ['evil', 'danger', 'escape', 'end']],
  ])('death-card=%s admits %j after an Evil Character', ([reading, cards]) => {
    const game = position({ line: EVIL, life: ['evil', 'danger', 'escape', 'end'] }, { 'death-card': reading });
    expect(game.play(draw(LIFE, 'threat')).legal).toEqual([...cards.map((card) => play(LIFE, card)), pass(LIFE)]);
  });

  test('life-plays-end=death-gets-half gives Death 5', () => {
    expect(scores(closedBy('end', { 'life-plays-end': 'death-gets-half' }))).toEqual([0, 5]);
  });

  test('score-floor=floor-zero stops at zero', () => {
    const game = position({ life: FIVE, score: [2, 0] }, { 'score-floor': 'floor-zero' });
    expect(scores(game.play(draw(LIFE, 'threat'), pass(LIFE)))).toEqual([0, 0]);
  });

  test('segment-discard=closer-only passes the other player over', () => {
    expect(closedBy('save', { 'segment-discard': 'closer-only' }).play(keep(LIFE)).state).toEqual(DRAWING);
  });

  test('new-protagonist=redeal deals again after an End, but not after a Save', () => {
    const closed = (card) => closedBy(card, { 'new-protagonist': 'redeal' }).play(keep(LIFE), keep(DEATH));
    expect(closed('save').state).toEqual(DRAWING);
    expect(closed('end').play(deal(LIFE, 'threat'), deal(DEATH, 'threat'))).toMatchObject({
      state: DRAWING,
      table: { 'Life.hand': ['threat'], 'Death.hand': ['threat'], turn: 'Death' },
    });
  });

  test.for([
    ['draw', 'end', []],
    ['protagonist-decides', 'save', ['Life.wins']],
    ['protagonist-decides', 'end', ['Death.wins']],
  ])('tie=%s after %s is won by %j', ([tie, card, expected]) => {
    const game = closedBy(card, { tie }, { deck: ['threat'] });
    expect(game.state).toBe('equal-totals');
    expect(winners(game)).toEqual(expected);
  });

  test('tie=protagonist-decides remembers an End that has been cleared away', () => {
    const game = closedBy(
      'end',
      { tie: 'protagonist-decides', 'next-segment': 'from-hand-only' },
      { deck: times(2, 'threat') },
    );
    expect(winners(game.play(keep(LIFE), keep(DEATH), draw(DEATH, 'threat'), pass(DEATH)))).toEqual(['Death.wins']);
  });
});

describe('two teams of two', () => {
  test('sit alternately, share a total and win together', () => {
    const game = position({ deck: times(3, 'threat') }, {}, { players: 4 });
    for (const seat of [0, 1, 2]) game.play(draw(seat, 'threat'), play(seat, 'threat'));
    expect(scores(game)).toEqual([2, 1]);
    expect(winners(game)).toEqual(['Life1.wins', 'Life2.wins']);
  });

  test("all discard in seat order, and then the closer's neighbour moves", () => {
    const hands = { 'Life1.hand': ['evil'], 'Death1.hand': ['save'], 'Life2.hand': ['evil'], 'Death2.hand': ['evil'] };
    const game = position({ line: DANGER, turn: 'Death1', ...hands }, {}, { players: 4 });
    game.play(draw(1, 'threat'), play(1, 'save'), keep(0), keep(1), keep(2), keep(3));
    expect(game).toMatchObject({ state: DRAWING, table: { turn: 'Life2' } });
  });
});
