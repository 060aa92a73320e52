import { test } from 'vitest';
import { expectRefusal, onToys } from '../support/toy-cli.ts';

test.for([
  ['check chess', /Unknown game "chess"\. Choose from: ladder, imps, faulty\./],
  ['check ladder --scope huge', /Unknown scope of ladder "huge"\. Choose from: tiny, small, printed\./],
  ['check ladder --ruling may-jump=any', /Unknown ruling of ladder "may-jump"\. Choose from: may-climb\./],
  ['check ladder --ruling may-climb=some', /Unknown reading of may-climb "some"\. Choose from: exact, any\./],
  ['check ladder --ruling may-climb', /Write it as id=value/],
  ['check ladder --dial rungs=3', /Unknown dial of ladder "rungs"\. Choose from: top\./],
  ['check ladder --dial top=0', /The dial top cannot be "0"\. It must be a whole number from 1/],
  ['check ladder --dial top=13', /cannot be dealt in the scope small: no ladder has 13 rungs/],
  ['check ladder --claim on-top', /Unknown claim of ladder "on-top"\. Choose from: on-ladder/],
  ['check ladder --house mine', /Unknown house of ladder "mine"\. Choose from: as-written\./],
  ['check ladder --house mine.yaml', /Cannot read mine\.yaml: no such file/],
  ['check ladder --max-states many', /must be a whole number, 1 or more/],
  ['check faulty', /\(at test.support.toys\.config\.ts:\d+\)/],
])('%s gets one line', ([words, message]) => {
  expectRefusal(onToys(words), message);
});
