/** The parts of an action made with `forEach`, or of a test made with `allOf`. */
export interface Loop<Scene = unknown, Item = unknown> {
  items(scene: Scene): readonly Item[];
  act(scene: Scene, item: Item): unknown;
}

/**
 * An action that does the same for each of some things, in order. A plain loop plays alike, but `prove` can take
 * this one item by item, and not in every combination.
 */
export function forEach<Scene, Item>(
  items: (scene: Scene) => readonly Item[],
  act: (scene: Scene, item: Item) => void,
): (scene: Scene) => void {
  const action = (scene: Scene): void => {
    for (const item of items(scene)) act(scene, item);
  };
  return Object.assign(action, { loop: { items, act } });
}

/** A test that each of some things must pass. */
export function allOf<Scene, Item>(
  items: (scene: Scene) => readonly Item[],
  test: (item: Item, scene: Scene) => boolean,
): (scene: Scene) => boolean {
  const whole = (scene: Scene): boolean => items(scene).every((item) => test(item, scene));
  return Object.assign(whole, { loop: { items, act: (scene: Scene, item: Item) => Boolean(test(item, scene)) } });
}

export function loopOf(rule: unknown): Loop | undefined {
  return (rule as { loop?: Loop } | undefined)?.loop;
}
