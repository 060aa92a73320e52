import type { Note } from '../notes.ts';
import { markupText } from './markup.ts';

const ELEMENTS = { passed: 'system-out', notice: 'system-out', failed: 'failure', unfinished: 'error' };

function attributes(values: Readonly<Record<string, string | number | undefined>>): string {
  return Object.entries(values)
    .flatMap(([key, value]) => (value === undefined ? [] : [` ${key}="${markupText(String(value))}"`]))
    .join('');
}

function counts(name: string, notes: readonly Note[]): string {
  const count = (wanted: Note['status']): number => notes.filter(({ status }) => status === wanted).length;
  return attributes({ name, tests: notes.length, failures: count('failed'), errors: count('unfinished') });
}

function testCase({ game, name, status, message, details = [], file, line }: Note): string {
  const element = ELEMENTS[status];
  const head = element + (element === 'system-out' ? '' : attributes({ message }));
  const body = `<${head}>${markupText([message, ...details].join('\n'))}</${element}>`;
  return `    <testcase${attributes({ classname: game, name: `${game}: ${name}`, file, line })}>${body}</testcase>`;
}

/** One suite for each game. Whatever is unfinished is an error, never a pass or a skip. */
export function printJunit(title: string, notes: readonly Note[]): string {
  const suites = [...new Set(notes.map(({ game }) => game))].flatMap((game) => {
    const own = notes.filter((note) => note.game === game);
    return [`  <testsuite${counts(game, own)}>`, ...own.map(testCase), '  </testsuite>'];
  });
  const head = ['<?xml version="1.0" encoding="UTF-8"?>', `<testsuites${counts(title, notes)}>`];
  return [...head, ...suites, '</testsuites>', ''].join('\n');
}
