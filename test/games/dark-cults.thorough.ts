import { darkCults } from '../../games/dark-cults.ts';
import { describeGameThoroughly } from '../support/battery.ts';

// Who sees a hand has no bearing on any move.
describeGameThoroughly(darkCults, { neverConsulted: ['hand-visibility'] });
