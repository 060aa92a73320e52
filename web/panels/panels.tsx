import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Desk } from '../desk.ts';
import { Button } from '../widgets.tsx';
import { Check } from './check.tsx';
import { Files } from './files.tsx';
import { Log } from './log.tsx';
import { Players } from './players.tsx';
import { Rules } from './rules.tsx';

const PANELS = { Log, Rulings: Rules, Check, Players, Files };

/** Every panel stays mounted, so that a search goes on behind another. */
export function Panels({ desk }: { desk: Desk }): JSX.Element {
  const [open, setOpen] = useState('Log');
  return (
    <div class="panels">
      <nav aria-label="Panels">
        {Object.keys(PANELS).map((name) => (
          <Button key={name} aria-pressed={name === open} onClick={() => setOpen(name)}>
            {name}
          </Button>
        ))}
      </nav>
      {Object.entries(PANELS).map(([name, Panel]) => (
        <section key={name} class={`panel ${name.toLowerCase()}`} aria-label={name} hidden={name !== open}>
          <Panel desk={desk} isOpen={name === open} />
        </section>
      ))}
    </div>
  );
}
