// Reads an author's `look`. It is free text, so whatever does not fit counts as not given.
import { isColour } from "./colour";
import { clamp } from "./geometry";

const longestText = 60;

export class Notes {
  private readonly values: Map<string, string>;

  constructor(look: Record<string, string>) {
    this.values = new Map(Object.entries(look));
  }

  colour(key: string, otherwise: string): string {
    const value = this.values.get(key);
    return isColour(value) ? value : otherwise;
  }

  number(key: string, otherwise: number, least: number, most: number): number {
    const value = parseFloat(this.values.get(key) ?? "");
    return Number.isFinite(value) ? clamp(value, least, most) : otherwise;
  }

  choice<Name extends string>(key: string, names: readonly Name[], otherwise: Name): Name {
    return names.find((name) => name === this.values.get(key)) ?? otherwise;
  }

  /** Those of the names that the value lists, with spaces or commas between. */
  several<Name extends string>(key: string, names: readonly Name[]): Name[] {
    const listed = this.values.get(key)?.split(/[\s,]+/) ?? [];
    return names.filter((name) => listed.includes(name));
  }

  text(key: string): string {
    return this.values.get(key)?.slice(0, longestText) ?? "";
  }
}

export function namesIn<Table extends object>(table: Table): (keyof Table & string)[] {
  return Object.keys(table) as (keyof Table & string)[];
}
