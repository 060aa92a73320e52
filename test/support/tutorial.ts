import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './cli.ts';

export const TUTORIAL = readFileSync(join(ROOT, 'docs/tutorial.md'), 'utf8');

/** Splits a command as a shell would, where quotes are double. */
export const wordsOf = (command) => command.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ''));

/** Writes and edits files in a folder as the tutorial says, and yields each command with the output that is shown. */
export function* followTutorial(folder) {
  for (const [, kind, file, body] of TUTORIAL.matchAll(/^```(\w+) ?(.*)\n([\s\S]*?)^```$/gm)) {
    if (kind === 'ts') writeFileSync(join(folder, file), body);
    else if (kind === 'diff') patch(join(folder, file), body);
    else {
      const [, command, output] = /^\$ npx rules-lawyer (.*)\n([\s\S]*)/.exec(body);
      yield { words: wordsOf(command), output };
    }
  }
}

function patch(path, diff) {
  for (const hunk of diff.split('@@\n')) {
    const before = hunk.replace(/^\+.*\n/gm, '').replace(/^[ -]/gm, '');
    const after = hunk.replace(/^-.*\n/gm, '').replace(/^[ +]/gm, '');
    writeFileSync(path, readFileSync(path, 'utf8').replace(before, after));
  }
}
