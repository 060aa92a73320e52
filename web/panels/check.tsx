import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ClaimResult, Run } from '../../engine/check/check.ts';
import { formatSettings } from '../../engine/report/figures.ts';
import { formatExtent, STOPS } from '../../engine/report/run.ts';
import type { Desk } from '../desk.ts';
import { useJob } from '../use-job.ts';
import { Button, JobStatus, Lines, Select } from '../widgets.tsx';

const SIGNS: Partial<Record<ClaimResult['verdict'], string>> = { violated: '✗', unfinished: '…', unreached: '○' };
const isViolated = ({ verdict }: ClaimResult): boolean => verdict === 'violated';

function show(desk: Desk, claim: ClaimResult): void {
  const { id, sentence, detail, trace } = claim;
  if (!trace) return;
  const { lookalike, moves } = trace;
  desk.showExample(trace, {
    title: `${isViolated(claim) ? 'A counterexample to' : 'An example of'} ${id}: ${sentence}`,
    lines: detail ? [detail] : [],
    action: lookalike && {
      label: 'Show the game that looks the same',
      run: () => show(desk, { ...claim, trace: { ...trace, moves: lookalike, lookalike: moves } }),
    },
  });
}

export function Check({ desk }: { desk: Desk }): JSX.Element {
  const { game } = desk;
  const { scopes } = game.machine.table;
  const [scope, setScope] = useState('tiny' in scopes ? 'tiny' : Object.keys(scopes)[0]);
  const job = useJob('check', ({ claims }) => {
    const violated = claims.find(isViolated);
    if (violated) desk.attempt(() => show(desk, violated));
  });
  const request = { scope, ...desk.departures };
  const isStale = JSON.stringify({ ...job.question?.request, scope }) !== JSON.stringify(request);
  const run = job.report && 'answer' in job.report ? job.report.answer : undefined;
  return (
    <>
      <p class="hint">Tests every claim under the readings in force, and puts any counterexample on the table.</p>
      <div class="row">
        <Button class="move" onClick={() => job.start({ game: game.id, request })}>
          Check these rules
        </Button>
        <Select label="Size" value={scope} options={Object.keys(scopes)} onChange={setScope} />
      </div>
      <p class="hint">{scopes[scope].about}.</p>
      <JobStatus job={job} />
      {run && isStale && <p role="alert">⚠ The rules have changed since this check.</p>}
      {run && <Verdicts desk={desk} run={run} />}
    </>
  );
}

function Verdicts({ desk, run }: { desk: Desk; run: Run }): JSX.Element {
  const { scope, stopped, settings, claims } = run;
  return (
    <>
      <Lines
        lines={[
          `${scope}: ${formatExtent(run)}`,
          ...(stopped ? [`Unfinished: ${STOPS[stopped]}.`] : []),
          ...formatSettings(desk.game, settings),
        ]}
      />
      <table>
        {[...claims.filter(isViolated), ...claims.filter((claim) => !isViolated(claim))].map((claim) => (
          <tr key={claim.id}>
            <th class={claim.verdict}>
              {SIGNS[claim.verdict] ?? '✓'} {claim.verdict}
            </th>
            <td title={claim.id}>
              {claim.sentence}{' '}
              {claim.trace && <Button onClick={() => desk.attempt(() => show(desk, claim))}>Show</Button>}
            </td>
          </tr>
        ))}
      </table>
    </>
  );
}
