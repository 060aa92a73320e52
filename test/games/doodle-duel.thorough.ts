import { doodleDuel } from '../../games/doodle-duel.ts';
import { describeGameThoroughly } from '../support/battery.ts';
import { describeHoles } from '../support/notes.ts';

describeGameThoroughly(doodleDuel);

describeHoles(doodleDuel, 9);
