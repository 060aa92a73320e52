import { generate } from '../table/generate.ts';
import type { Branch, Call, Decision, DecisionTree, Stage } from './decision-tree.ts';

/** Deeper branches are rare, and are left to the walker. */
const MAX_DEPTH = 150;

type Walk = (from: Branch, stage: Stage, askOnly: boolean) => Decision;

/** Writes a tree out as code, so that each call site has one target and V8 can inline it. */
export function compileTree(tree: DecisionTree, walk: Walk): DecisionTree['run'] {
  const constants = new Map<unknown, string>();
  const constant = (value: unknown): string => {
    if (!constants.has(value)) constants.set(value, `c${constants.size}`);
    return constants.get(value) as string;
  };
  const sceneOf = ({ me }: Call): string => `scenes[${me === 'turn' ? 'stage.inTurn()' : me}]`;
  const call = (site: Call): string =>
    site.run ? `${constant(site.run)}(${sceneOf(site)})` : `${sceneOf(site)}.rules[${JSON.stringify(site.name)}]()`;

  const emit = (branch: Branch, depth: number): string => {
    const { node } = branch;
    if (!node || depth > MAX_DEPTH) return `return walk(${constant(branch)}, stage, askOnly);`;
    switch (node.kind) {
      case 'guard':
        return `if (${call(node.call)}) { ${emit(node.yes, depth + 1)} }\n${emit(node.no, depth + 1)}`;
      case 'action':
        return `lock.writable = true; ${call(node.call)}; lock.writable = false;\n${emit(node.next, depth + 1)}`;
      case 'legal':
        return `if (askOnly) return true;\n${emit(node.next, depth + 1)}`;
      case 'end':
        return `return ${constant(node.decision)};`;
    }
  };

  const body = emit(tree.root, 0);
  const named = Object.fromEntries([...constants].map(([value, name]) => [name, value]));
  return generate(`return (stage, askOnly) => { const { scenes, lock } = stage;\n${body} };`, { ...named, walk });
}
