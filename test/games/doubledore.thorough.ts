import { doubledore } from '../../games/doubledore.ts';
import { describeGameThoroughly } from '../support/battery.ts';

describeGameThoroughly(doubledore);
