import type { Flow } from '../facts/survey.ts';
import { familyOf } from '../zones.ts';
import { arrowsOf, cell, grid, INK, LABEL_FRAME, words } from './graphviz.ts';

/** The zones that cards moved between, as the statements of a graph. */
export function cardFlowGraph(flows: readonly Flow[], length: number): string[] {
  const ids = new Map<string, string>();
  const nodes: string[] = [];
  const nodeFor = (end: Flow['from']): string => {
    const name = end ? familyOf(end.name) : 'off the table';
    const look = end ? `style=filled fillcolor="${end.isOwned ? INK.state : INK.mark}"` : 'style=dashed';
    const id = ids.get(look + name) ?? `zone${ids.size}`;
    if (!ids.has(look + name))
      nodes.push(`${id} [shape=box height=0.4 color="${INK.line}" ${look} label=<${words(name, { bold: true })}>];`);
    ids.set(look + name, id);
    return id;
  };
  const routes = new Map<string, { from: string; to: string; crosses: boolean; actions: Set<string> }>();
  for (const flow of flows) {
    const route = { from: nodeFor(flow.from), to: nodeFor(flow.to), crosses: flow.crosses, actions: new Set<string>() };
    const key = `${route.from} ${route.to} ${route.crosses}`;
    if (!routes.has(key)) routes.set(key, route);
    routes.get(key)?.actions.add(flow.action);
  }
  const links = [...routes.values()].map(({ from, to, crosses, actions }) => {
    const named = words([...actions].sort().join(', '), { length });
    const label = grid([cell(named + (crosses ? words('to another seat', { colour: INK.alarm }) : ''))], LABEL_FRAME);
    return { from, to, label, attributes: crosses ? `color="${INK.alarm}" style=dashed` : '' };
  });
  return ['nodesep=0.18; ranksep=0.3; mclimit=4;', ...nodes, ...arrowsOf(links, [], length)];
}
