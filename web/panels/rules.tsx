import type { JSX } from 'preact';
import { byId, resolveSettings } from '../../engine/model/settings.ts';
import { formatLikeness, rowOf } from '../../engine/report/comparison.ts';
import { counted } from '../../engine/report/words.ts';
import { listRulings, type RulingEntry } from '../../engine/rulings/catalogue.ts';
import type { Desk } from '../desk.ts';
import type { Contrast } from '../jobs.ts';
import { type Job, useJob } from '../use-job.ts';
import { Button, JobStatus, Lines, Select, TextField } from '../widgets.tsx';

const MAX_ROWS = 6;

/** Loads the game in which two readings part, if one was found. */
function showExample(desk: Desk, ruling: string, contrasts: readonly Contrast[]): void {
  const { names, runs } = contrasts[contrasts.length - 1];
  const { trace, differences = [], scope } = runs[runs.length - 1];
  if (!trace) return;
  desk.showExample(trace);
  const { seats } = desk.match;
  const when = trace.moves.length > 0 ? `after ${counted(trace.moves.length, 'move')}` : 'before any move';
  desk.notice = {
    title: `Here ${ruling} matters, ${when} at the size ${scope}.`,
    rows: [['', ...names], ...differences.slice(0, MAX_ROWS).map((difference) => rowOf(difference, [seats, seats]))],
    action: { label: `Switch to ${names[1]}`, run: () => desk.changeRules({ rulings: { [ruling]: names[1] } }) },
  };
}

export function Rules({ desk }: { desk: Desk }): JSX.Element {
  const { game, match } = desk;
  const { scope, rulings, dials } = match.settings;
  const job = useJob('compare', (contrasts, { ruling }) => desk.attempt(() => showExample(desk, ruling, contrasts)));
  const { scopes, dials: declared } = game.machine.table;
  const entries = listRulings(game, rulings);
  const adopt = (house?: string): void =>
    desk.attempt(() => desk.changeRules(resolveSettings(game, { scope: scope in scopes ? scope : undefined, house })));
  return (
    <>
      <div class="row">
        <Button onClick={() => adopt()}>Use the defaults</Button>
        {Object.entries(game.houses ?? {}).map(([house, { about }]) => (
          <Button key={house} title={about} onClick={() => adopt(house)}>
            Use {house}
          </Button>
        ))}
      </div>
      {[true, false].flatMap((isCore) =>
        entries
          .filter(({ core }) => core === isCore)
          .map((entry) => <Ruling key={entry.id} desk={desk} job={job} {...entry} />),
      )}
      <h3>Dials</h3>
      <Select
        label="Size (deals a new game)"
        value={scope}
        options={[...new Set([...Object.keys(scopes), scope])]}
        onChange={(name) => desk.attempt(() => desk.newGame({ scope: name }))}
      />
      {Object.entries(byId(declared)).map(([id, { about }]) => (
        <TextField
          key={id}
          label={
            <>
              <code>{id}</code> {about}
            </>
          }
          value={String(dials[id])}
          onChange={(value) => desk.attempt(() => desk.changeRules({ dials: { [id]: value } }))}
        />
      ))}
    </>
  );
}

function Ruling({
  desk,
  job,
  id,
  question,
  why,
  clauses,
  readings,
}: RulingEntry & { desk: Desk; job: Job<'compare'> }): JSX.Element {
  const report = job.question?.ruling === id ? job.report : undefined;
  const contrasts = report && 'answer' in report ? report.answer : [];
  const likenesses = contrasts
    .filter(({ runs }) => runs.every(({ differs }) => !differs))
    .flatMap(({ names, runs }) => runs.map((run) => `${names.join(' and ')}, ${formatLikeness(run)}`));
  return (
    <fieldset data-ruling={id}>
      <legend>
        <code>{id}</code> {question}
      </legend>
      {readings.map(({ id: reading, meaning, inForce, isDefault }) => (
        <label class="tick" key={reading}>
          <input
            type="radio"
            name={id}
            value={reading}
            checked={inForce}
            onChange={() => desk.attempt(() => desk.changeRules({ rulings: { [id]: reading } }))}
          />
          <span>
            <b>{reading}</b>
            {isDefault && ' (default)'}: {meaning}
          </span>
        </label>
      ))}
      <div class="row">
        {readings.length > 1 && (
          <Button onClick={() => job.start({ game: desk.game.id, request: desk.departures, ruling: id })}>
            Show me where this matters
          </Button>
        )}
        <details>
          <summary>Why the default</summary>
          <Lines lines={[why, ...clauses.map((clause) => `${clause.id}: ${clause.text}`)]} />
        </details>
      </div>
      {report && <JobStatus job={job} />}
      <Lines lines={likenesses} />
    </fieldset>
  );
}
