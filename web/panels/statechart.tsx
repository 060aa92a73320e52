import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { AnyStateNode } from 'xstate';
import type { TransitionInfo } from '../../engine/chart/wiring.ts';
import { inWords } from '../../engine/position/refusal.ts';
import type { Desk } from '../desk.ts';

interface Lighting {
  readonly active: ReadonlySet<string>;
  /** The states that the latest move went through. */
  readonly passed: ReadonlySet<string>;
  readonly transitions: readonly TransitionInfo[];
}

export function Statechart({ desk: { game, match, at, viewer } }: { desk: Desk }): JSX.Element {
  const { phase, chart } = match.show(at);
  const lighting = {
    active: new Set(phase.active.map(({ path }) => path)),
    // Which way a move went may hang on a secret.
    passed: new Set(viewer === undefined ? match.transitionsTo(at).map(({ source }) => source.path) : []),
    transitions: chart.wiring.transitions,
  };
  const box = useRef<HTMLElement>(null);
  useEffect(() => {
    const lit = box.current?.querySelector<HTMLElement>('.leaf[aria-current]');
    if (lit) box.current?.scrollTo({ top: lit.offsetTop - box.current.clientHeight / 2 });
  }, [phase]);
  return (
    <section class="panel statechart" aria-label="Statechart" ref={box}>
      <h3>
        Statechart <small>● now{viewer === undefined && ' · ○ just left'}</small>
      </h3>
      <Children node={game.machine.chart.root} {...lighting} />
    </section>
  );
}

function Children({ node, ...lighting }: Lighting & { node: AnyStateNode }): JSX.Element {
  return (
    <div class={node.type === 'parallel' ? 'states parallel' : 'states'}>
      {Object.values(node.states).map((child) => (
        <State key={child.key} node={child} {...lighting} />
      ))}
    </div>
  );
}

function State({ node, ...lighting }: Lighting & { node: AnyStateNode }): JSX.Element {
  const path = node.path.join('.');
  const isActive = lighting.active.has(path);
  const isLeaf = Object.keys(node.states).length === 0;
  const exits = lighting.transitions.filter(({ source }) => source.path === path);
  const wordsFor = ({ trigger, targets }: TransitionInfo): string =>
    `${inWords(trigger)} ${targets.length > 0 ? `→ ${targets.map((target) => inWords(target.replace(/.*[.#]/, ''))).join(', ')}` : '↻'}`;
  const moves = new Set(exits.filter(({ isMove }) => isMove).map(wordsFor));
  return (
    <div
      class={`state ${isLeaf ? 'leaf' : 'nest'} ${node.type === 'final' ? 'final' : ''}`}
      aria-current={isActive ? 'true' : undefined}
      title={[...new Set(exits.map(wordsFor))].join('\n')}
    >
      <span class="name">
        {isActive ? '● ' : lighting.passed.has(path) ? '○ ' : ''}
        {/^[a-z]/.test(node.key) ? inWords(node.key) : node.key}
      </span>
      {isActive && isLeaf && [...moves].map((words) => <small key={words}>{words}</small>)}
      {!isLeaf && <Children node={node} {...lighting} />}
    </div>
  );
}
