import type { ComponentChildren, ComponentProps, JSX, RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { JobName } from './jobs.ts';
import type { Job } from './use-job.ts';

/** For an element that must be seen whenever it says something new, however far the page is scrolled. */
export function useInView<Box extends HTMLElement>(news: unknown): RefObject<Box | null> {
  const box = useRef<Box>(null);
  useEffect(() => {
    box.current?.scrollIntoView({ block: 'nearest' });
  }, [news]);
  return box;
}

export function Button(props: ComponentProps<'button'>): JSX.Element {
  return <button type="button" {...props} />;
}

export function Lines({ lines }: { lines: readonly string[] }): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <ul class="lines">
      {lines.map((line, index) => (
        <li key={index}>{line.replaceAll(' -> ', ' → ')}</li>
      ))}
    </ul>
  );
}

interface SelectProps {
  readonly label: ComponentChildren;
  readonly value: string;
  /** Each value, or a value and its words. */
  readonly options: readonly (string | readonly [string, string])[];
  onChange(value: string): void;
}

export function Select({ label, value, options, onChange }: SelectProps): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {options.map((option) => {
          const [own, words] = typeof option === 'string' ? [option, option] : option;
          return (
            <option key={own} value={own}>
              {words}
            </option>
          );
        })}
      </select>
    </label>
  );
}

/** What is typed survives a redraw, and gives way to the old value if it is refused. */
export function TextField({ label, value, onChange }: Omit<SelectProps, 'options'>): JSX.Element {
  const [typed, setTyped] = useState<string>();
  return (
    <label class="field">
      <span>{label}</span>
      <input
        value={typed ?? value}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onChange={({ currentTarget }) => {
          setTyped(undefined);
          onChange(currentTarget.value);
        }}
      />
    </label>
  );
}

export function Toggle(props: { label: string; isOn: boolean; onChange(isOn: boolean): void }): JSX.Element {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={props.isOn}
        onChange={({ currentTarget }) => props.onChange(currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

/** A job's progress with a way to stop it, or why it failed. */
export function JobStatus<Name extends JobName>({ job: { report, stop } }: { job: Job<Name> }): JSX.Element | null {
  if (!report || 'answer' in report) return null;
  if ('error' in report) return <p role="alert">⚠ {report.error}</p>;
  return (
    <p class="row">
      <progress aria-label="Searching" /> {report.progress} <Button onClick={stop}>Stop</Button>
    </p>
  );
}
