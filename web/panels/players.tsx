import type { JSX } from 'preact';
import { PERSON, playerOf } from '../../engine/play/autoplay.ts';
import type { Sitting } from '../../engine/play/sitting.ts';
import { policiesOf } from '../../engine/simulate/policies.ts';
import { InputError } from '../../engine/spec/errors.ts';
import { wholeNumber } from '../../engine/spec/fields.ts';
import type { Desk } from '../desk.ts';
import { Lines, Select, TextField, Toggle } from '../widgets.tsx';

const SEED = wholeNumber(0, Number.MAX_SAFE_INTEGER, 'Seed');

export function Players({ desk }: { desk: Desk }): JSX.Element {
  const { game, match, sitting, picksChance } = desk;
  const policies = Object.values(policiesOf(game));
  const players = match.seats.map((_, seat) => playerOf(sitting, seat));
  const adjust = (change: Partial<Sitting>): void => desk.attempt(() => desk.adjust(change));
  const reseed = (text: string): void => {
    const seed = SEED.parse(text);
    if (seed === undefined) throw new InputError(`The seed must be ${SEED.accepts}.`);
    desk.newGame({}, seed);
  };
  return (
    <>
      {match.seats.map((name, seat) => (
        <Select
          key={name}
          label={`${name} is played by`}
          value={players[seat]}
          options={[...new Set([PERSON, ...policies.map((policy) => policy.name), players[seat]])]}
          onChange={(player) => adjust({ players: players.with(seat, player) })}
        />
      ))}
      <Lines lines={policies.map(({ name, about }) => `${name}: ${about}.`)} />
      <Toggle
        label="Pause the policies and chance"
        isOn={Boolean(sitting.isPaused)}
        onChange={(isPaused) => adjust({ isPaused })}
      />
      <h3>Chance</h3>
      <Toggle
        label="I pick every card and roll, as the referee"
        isOn={picksChance}
        onChange={(isOn) => adjust({ picksChance: isOn, viewer: undefined })}
      />
      <TextField
        label="Seed (deals a new game)"
        value={String(sitting.seed)}
        onChange={(text) => desk.attempt(() => reseed(text))}
      />
    </>
  );
}
