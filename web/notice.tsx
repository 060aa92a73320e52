import type { JSX } from 'preact';
import type { Parting } from '../engine/play/parting.ts';
import type { Desk } from './desk.ts';
import { Button, Lines, useInView } from './widgets.tsx';

/** Something said above the table. */
export interface Notice {
  readonly title: string;
  readonly isError?: boolean;
  readonly lines?: readonly string[];
  /** A table, with its headings first. */
  readonly rows?: readonly (readonly string[])[];
  readonly action?: { readonly label: string; run(): void };
}

const PARTINGS: Record<Parting['how'], string> = {
  refused: 'is not legal under these rules. It and the later moves are kept until you play another.',
  allowed: 'is legal again under these rules.',
  changed: 'is the first that goes differently under these rules.',
};

function noticeOf(desk: Desk, { move, how, before, now }: Parting): Notice {
  const sides = [before, now].map((lines) => lines.join('\n') || 'nothing more');
  const cursor = how === 'refused' ? move - 1 : move;
  return {
    title: move === 0 ? 'The table is set up differently under these rules.' : `Move ${move} ${PARTINGS[how]}`,
    rows: before.length + now.length > 0 ? [['Before', 'Now'], sides] : undefined,
    action: cursor === desk.at ? undefined : { label: `Go to move ${move}`, run: () => desk.adjust({ cursor }) },
  };
}

export function NoticeBar({ desk }: { desk: Desk }): JSX.Element {
  const notice = desk.notice ?? (desk.parting && noticeOf(desk, desk.parting));
  const box = useInView<HTMLDivElement>(desk.notice ?? desk.parting);
  if (!notice) return <div role="status" />;
  const { title, isError, lines = [], rows: [headings, ...rows] = [], action } = notice;
  const dismiss = (): void => {
    if (desk.notice) desk.notice = undefined;
    else desk.parting = undefined;
  };
  return (
    <div role={isError ? 'alert' : 'status'} class={isError ? 'notice error' : 'notice'} ref={box}>
      <div>
        <strong>{isError ? `⚠ ${title}` : title}</strong>
        <Lines lines={lines} />
        {headings && (
          <table>
            <tr>
              {headings.map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
            </tr>
            {rows.map((row) => (
              <tr key={row[0]}>
                {row.map((cell, column) => (
                  <td key={headings[column]}>{cell}</td>
                ))}
              </tr>
            ))}
          </table>
        )}
      </div>
      {action && <Button onClick={() => desk.attempt(action.run)}>{action.label}</Button>}
      <Button onClick={() => desk.attempt(dismiss)}>Dismiss</Button>
    </div>
  );
}
