import { expect, test } from 'vitest';
import { dungeonDaycare } from '../../games/dungeon-daycare.ts';
import { everyReading } from '../support/games.ts';
import {
  afterPlacing,
  BELL,
  choicesOf,
  move,
  pass,
  place,
  position,
  seatsToMove,
  under,
  zones,
} from './dungeon-daycare-positions.ts';

const reveal = (...kids) => kids.map((outcome) => ({ type: 'REVEAL', outcome }));
const topUp = (seat, outcome) => ({ type: 'TOP_UP', seat, outcome });
const MORNING = { state: { morning: 'drawing' } };
const zone = (game, name) => game.table[Object.keys(zones({ [name]: 0 }))[0]];
const squareOf = (game, kid) =>
  Object.keys(game.table)
    .find((name) => String(game.table[name]).includes(`${kid}@`))
    .split('.')[1];
const atEnrolment = (communal, request) =>
  position({ communal, 'P2.hand': [] }, request).play(BELL, ...reveal(...communal));
const FOUR = ['imp', 'troll', 'ogre', 'spider'];

/** By ruling: a situation, and what comes of it under each reading. */
const situations = {
  control: [
    (rules) =>
      afterPlacing('banshee', 'b2', { b1: ['imp@P2'] }, rules).play(pass(1), pass(0), BELL).table['P1.graduates'],
    { 'top-owner': [], 'last-placer': ['imp'] },
  ],
  'diagonal-flight': [
    (rules) => squareOf(afterPlacing('dragonet', 'a1', { c3: ['imp@P2'] }, rules), 'imp'),
    { 'longer-then-vertical': 'c2', 'longer-then-horizontal': 'b3', 'true-diagonal': 'b2' },
  ],
  'underneath-flight': [
    (rules) => squareOf(afterPlacing('goblin', 'b2', { b2: ['imp@P2'] }, rules), 'imp'),
    { 'printed-arrow': 'c2', stay: 'b2' },
  ],
  edge: [
    (rules) => zone(afterPlacing('goblin', 'c1', { c1: ['imp@P2', 'hellpup@P2'] }, rules), 'c1'),
    { wall: ['imp@P2', 'hellpup@P2', 'goblin@P1'], home: ['hellpup@P2', 'goblin@P1'] },
  ],
  'scatter-direction': [
    (rules) => choicesOf(afterPlacing('ogre', 'b1', {}, rules), 'PUSH'),
    { 'arrow-axis': ['east', 'west'], 'any-way': ['east', 'south', 'west'], 'arrow-only': ['east'] },
  ],
  skip: [
    (rules) => afterPlacing('sandman', 'a1', {}, rules).play(pass(0)).can(BELL),
    { 'not-a-pass': false, 'counts-as-pass': true },
  ],
  'last-day': [
    (rules) => atEnrolment(FOUR, rules).play(move('ENROL', 1, 'imp'), move('ENROL', 0, 'ogre')).state,
    { 'one-more-day': { morning: 'drawing' }, 'end-now': 'tie' },
  ],
  markers: [
    (rules) => position({ 'P1.hand': ['blob'], 'P1.placedToday': 5 }, rules).can(place('blob', 'a1')),
    { ignored: true, limited: false },
  ],
  'scare-timing': [
    (rules) => squareOf(afterPlacing('dragonet', 'b2', { a1: ['blob@P2'] }, rules), 'blob'),
    { snapshot: 'a2', live: 'a3' },
  ],
  'leftover-hand': [
    (rules) => {
      const { table } = position({ communal: FOUR }, rules).play(pass(0), pass(1), BELL);
      return [table['P2.hand'], table['P2.toDraw']];
    },
    { discard: [[], 5], 'keep-refill': [['blob'], 4], 'keep-plus-five': [['blob'], 5] },
  ],
  'short-enrolment': [
    (rules) => {
      const game = atEnrolment(['imp'], rules);
      return game.can(move('ENROL', 1, 'imp')) ? game.play(move('ENROL', 1, 'imp')).legal.length : game.table.removed;
    },
    { 'while-they-last': 1, 'nobody-picks': ['imp'], 'exactly-one': 0 },
  ],
  'pass-run': [
    (rules) => {
      const game = position({ 'P2.skips': 1 }, { dials: { players: 3 }, ...rules });
      const passers = [];
      while (!game.can(BELL)) {
        passers.push(...seatsToMove(game));
        game.play(pass(passers.at(-1)));
      }
      return passers;
    },
    { 'distinct-players': [0, 2, 0, 1], 'count-passes': [0, 2, 0], 'skip-resets': [0, 2, 0, 1] },
  ],
  'empty-hand': [(rules) => seatsToMove(position({}, rules)), { passes: [0], skipped: [1] }],
  'runs-out': [
    (rules) =>
      position({ 'P1.toDraw': 1, communal: ['imp'] }, { ...MORNING, ...rules }).play(topUp(0, 'imp')).table.hasRunOut,
    { 'at-zero': true, 'failed-draw': false },
  ],
  'short-morning': [
    (rules) =>
      seatsToMove(
        position({ 'P1.toDraw': 2, 'P2.toDraw': 2, communal: ['imp', 'ogre'] }, { ...MORNING, ...rules }).play(
          topUp(0, 'imp'),
        ),
      ),
    { 'seat-order': [0], 'round-robin': [1] },
  ],
  rotation: [
    (rules) => {
      const game = atEnrolment(FOUR, { dials: { players: 3 }, ...rules });
      const [picker] = seatsToMove(game);
      for (let pick = 0; pick < 3; pick++) game.play(game.legal[0]);
      return [picker, game.table.first];
    },
    { 'before-picks': [1, 'P2'], 'after-picks': [0, 'P2'], twice: [1, 'P3'] },
  ],
  'scatter-stack': [
    (rules) => {
      const game = afterPlacing('ogre', 'a1', { a1: ['blob@P2'], b1: ['imp@P2'] }, rules).play(move('PUSH', 0, 'east'));
      return ['ogre', 'blob', 'imp'].map((kid) => squareOf(game, kid));
    },
    { 'own-square': ['b1', 'b1', 'b1'], 'neighbour-square': ['a1', 'a1', 'c1'], 'under-pusher': ['a1', 'b1', 'b1'] },
  ],
  'destruction-price': [
    (rules) =>
      [[], ['imp']].map(
        (graduates) => afterPlacing('voidling', 'a1', { 'P1.graduates': graduates }, rules).table['P1.pointsPaid'],
      ),
    { forgone: [0, 0], 'pay-point': [0, 1], 'pay-debt': [1, 1] },
  ],
  landing: [
    (rules) => {
      const game = afterPlacing('banshee', 'b2', { b1: ['imp@P2'], a2: ['hellpup@P1'] }, rules);
      const lastFirst = move('LAND', 0, ['hellpup', 'P1']);
      return zone(game.can(lastFirst) ? game.play(lastFirst) : game, 'b2');
    },
    {
      'on-top': ['banshee@P1', 'imp@P2', 'hellpup@P1'],
      'scarer-orders': ['banshee@P1', 'hellpup@P1', 'imp@P2'],
      underneath: ['imp@P2', 'hellpup@P1', 'banshee@P1'],
    },
  ],
  chain: [
    (rules) => afterPlacing('banshee', 'b2', { b1: ['imp@P2'] }, rules).can(move('DISCARD', 0, 'blob')),
    { 'placement-only': false, retrigger: true },
  ],
  adjacency: [
    (rules) => choicesOf(afterPlacing('gorgon', 'b2', {}, rules), 'PLACE').map(([, square]) => square),
    { orthogonal: ['a1', 'c1', 'b2', 'a3', 'c3'], 'eight-way': ['b2'] },
  ],
  'lock-duration': [
    (rules) =>
      afterPlacing('gorgon', 'b2', {}, rules)
        .play(place('blob', 'b2', 1))
        .can(place('blob', 'b1')),
    { 'while-on-top': true, 'all-day': false },
  ],
  'ability-duty': [
    (rules) => afterPlacing('sandman', 'a1', {}, rules).can(move('DECLINE', 0)),
    { mandatory: false, optional: true },
  ],
  'overnight-effects': [
    (rules) => {
      const { table } = position(
        { 'P2.hand': [], 'P2.skips': 1, direction: 'anticlockwise', communal: FOUR },
        rules,
      ).play(BELL);
      return [table['P2.skips'], table.direction];
    },
    { expire: [0, 'clockwise'], 'carry-over': [1, 'anticlockwise'] },
  ],
  'top-up': [
    (rules) =>
      position({ 'P1.toDraw': 2, communal: ['spider', 'ogre', 'imp'] }, { ...MORNING, ...rules }).play(
        topUp(0, 'spider'),
        topUp(0, 'ogre'),
        place('spider', 'a1'),
        pass(1),
        pass(0),
        BELL,
      ).table.removed,
    { kept: [], removed: ['ogre'] },
  ],
  tie: [
    (rules) => {
      const { table } = position({ hasRunOut: true }, rules).play(pass(0), pass(1), BELL);
      return [table['P1.wins'], table['P2.wins']];
    },
    { shared: [true, true], 'smaller-deck': [true, false] },
  ],
};

const cases = Object.entries(situations).flatMap(([id, [observe, results]]) =>
  Object.entries(results).map(([reading, result]) => [`${id}=${reading}`, () => observe(under(id, reading)), result]),
);

test.for(cases)('%s', ([, observe, result]) => {
  expect(observe()).toEqual(result);
});

test('every reading has a situation', () => {
  const rivals = everyReading(dungeonDaycare)
    .slice(1)
    .map(([name]) => name);
  expect(cases.map(([name]) => name)).toEqual(expect.arrayContaining(rivals));
});
