import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { MoveEvent } from '../engine/model/playhouse.ts';
import { explainAt } from '../engine/play/explain.ts';
import { happeningsOf, percent } from '../engine/position/differences.ts';
import type { Dispute, Explanation } from '../engine/position/explain.ts';
import type { Desk } from './desk.ts';
import { messageOf } from './jobs.ts';
import { Button, Lines, useInView } from './widgets.tsx';

const verdictOn = (legal: boolean | undefined): string =>
  legal === undefined ? '? Cannot say' : legal ? '✓ Legal' : '✗ Not legal';

/** Whether a move is legal, by which clauses, and what each reading says of it. */
export function Verdict(props: { desk: Desk; move: MoveEvent | string; onClose(): void }): JSX.Element {
  const { desk, move, onClose } = props;
  const explanation = useMemo(() => {
    try {
      return explainAt(desk.match, desk.at, move, desk.viewer);
    } catch (error) {
      return messageOf(error);
    }
  }, [desk, move]);
  const box = useInView<HTMLElement>(move);
  return (
    <section class="notice verdict" aria-label="What the rules say" aria-live="polite" ref={box}>
      <div>{typeof explanation === 'string' ? explanation : <Opinions desk={desk} {...explanation} />}</div>
      <Button onClick={onClose}>Close</Button>
    </section>
  );
}

function Opinions({ desk, ...explanation }: Explanation & { desk: Desk }): JSX.Element {
  const { text, legal, reasons, effects, clauses, rulings, seats } = explanation;
  const results =
    effects.length === 1
      ? happeningsOf(effects[0], seats)
      : effects.map((effect) => `${percent(effect.chance)}: ${effect.text}`);
  return (
    <>
      <h2>
        {verdictOn(legal)}: {text}
      </h2>
      <Lines lines={[...reasons, ...results]} />
      {clauses.map(({ id, text: clause }) => (
        <p key={id}>
          <code>{id}</code> {clause}
        </p>
      ))}
      {rulings.map((dispute) => (
        <Readings key={dispute.id} desk={desk} {...dispute} />
      ))}
      {desk.viewer !== undefined && <p class="hint">View as the referee to see what it does under each reading.</p>}
      {desk.viewer === undefined && rulings.length === 0 && <p class="hint">No ruling makes a difference here.</p>}
    </>
  );
}

function Readings({ desk, id, question, decides, readings }: Dispute & { desk: Desk }): JSX.Element {
  return (
    <table>
      <caption>
        <code>{id}</code> decides {decides === 'legality' ? 'whether it is legal' : 'what follows'}. {question}
      </caption>
      {readings.map(({ reading, meaning, inForce, legal, says }) => (
        <tr key={reading}>
          <th>{reading}</th>
          <td>
            <strong>{verdictOn(legal)}.</strong> {meaning}
            {!inForce && <Lines lines={says} />}
          </td>
          <td>
            {inForce ? (
              'in force'
            ) : (
              <Button onClick={() => desk.attempt(() => desk.changeRules({ rulings: { [id]: reading } }))}>
                Use it
              </Button>
            )}
          </td>
        </tr>
      ))}
    </table>
  );
}
