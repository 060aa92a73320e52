/** Numbers things as it meets them, so that they can stand in a fact or a key. */
export class Ids {
  private readonly ids = new Map<unknown, number>();
  private readonly things: unknown[] = [];

  of(thing: unknown): number {
    let id = this.ids.get(thing);
    if (id === undefined) {
      id = this.things.push(thing) - 1;
      this.ids.set(thing, id);
    }
    return id;
  }

  thing<Thing>(id: number): Thing {
    return this.things[id] as Thing;
  }

  /** The same text only for the same thing, or for lists of the same things. */
  keyOf(value: unknown): string {
    return Array.isArray(value) ? `[${value.map((part) => this.keyOf(part))}]` : String(this.of(value));
  }
}
