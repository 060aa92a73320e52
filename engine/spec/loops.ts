/** The parts of an action that was made with `forEach`. */
export interface Loop<Scene = unknown, Item = unknown> {
  items(scene: Scene): readonly Item[];
  /** Acts once on an item, and says whether to come back to it. */
  turn(scene: Scene, item: Item): boolean;
}

/**
 * An action that does the same for each of some things in order: once each, or for as long as `isDue` says.
 * A plain loop plays alike, but `prove` can take this one item by item, and not in every combination.
 */
export function forEach<Scene, Item>(
  items: (scene: Scene) => readonly Item[],
  act: (scene: Scene, item: Item) => void,
  isDue?: (scene: Scene, item: Item) => boolean,
): (scene: Scene) => void {
  const turn = (scene: Scene, item: Item): boolean => {
    if (isDue && !isDue(scene, item)) return false;
    act(scene, item);
    return isDue !== undefined;
  };
  const action = (scene: Scene): void => {
    for (const item of items(scene)) while (turn(scene, item));
  };
  return Object.assign(action, { loop: { items, turn } });
}

export function loopOf(action: unknown): Loop | undefined {
  return (action as { loop?: Loop } | undefined)?.loop;
}
