import type { Option } from '../engine/play/match.ts';

export type TargetState = 'legal' | 'barred' | 'picked';

/** What is left of some targets when each pick has cancelled one, or undefined if a pick is not among them. */
function leftOf(targets: readonly string[], picked: readonly string[]): string[] | undefined {
  const left = [...targets];
  return picked.every((pick) => left.includes(pick) && left.splice(left.indexOf(pick), 1)) ? left : undefined;
}

/** A choice that is being made by pointing at cards and places, one after another. */
export class Pointing {
  /** The options that fit the picks so far, with what each still needs. */
  private readonly fits: readonly { option: Option; left: readonly string[] }[];

  constructor(
    private readonly all: readonly Option[],
    private readonly targets: readonly (readonly string[])[],
    readonly picked: readonly string[],
  ) {
    this.fits = all.flatMap((option, index) => {
      const left = leftOf(targets[index], picked);
      return left ? [{ option, left }] : [];
    });
  }

  get options(): Option[] {
    return this.fits.map(({ option }) => option);
  }

  /** The options that need no more pointing, or cannot be pointed at. */
  get complete(): Option[] {
    return this.fits.filter(({ left }) => left.length === 0).map(({ option }) => option);
  }

  /** The option that the picks settle, if they do. */
  get chosen(): Option | undefined {
    const legal = this.options.filter(({ isLegal }) => isLegal);
    const [only, another] = legal.length > 0 ? legal : this.options;
    return this.picked.length > 0 && !another && this.complete.includes(only) ? only : undefined;
  }

  /** Of several equal cards, `copy` counts from 0, and the first are the picked ones. */
  stateOf(target: string, copy = 0): TargetState | undefined {
    if (copy < this.picked.filter((pick) => pick === target).length) return 'picked';
    const { fits } = this.adding(target);
    if (fits.length === 0) return undefined;
    return fits.some(({ option }) => option.isLegal) ? 'legal' : 'barred';
  }

  without(target: string): Pointing {
    return new Pointing(this.all, this.targets, leftOf(this.picked, [target]) ?? []);
  }

  adding(target: string): Pointing {
    return new Pointing(this.all, this.targets, [...this.picked, target]);
  }
}
