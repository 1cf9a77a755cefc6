// What the reader's character calls the others. Events give a stranger's real name.
import type { Scene } from "../api";
import { Notes } from "../art/notes";
import type { Passage } from "./passage";

export class Names {
  private readonly descriptions = new Map<string, string>();
  strangers: string[] = [];

  /** A story opts in by describing somebody, under `stranger` in her look. */
  get areHidden(): boolean {
    return this.descriptions.size > 0;
  }

  learnFrom(scene: Scene): void {
    for (const { mark, look } of scene.figures) {
      const description = new Notes(look).text("stranger");
      if (mark && description) this.descriptions.set(mark.role, description);
    }
  }

  /** Puts descriptions in place of strangers' names. */
  disguise(text: string): string {
    return text.replace(/[\p{L}\p{N}_]+/gu, (word, at: number) => {
      const description = this.strangers.includes(word) && this.descriptions.get(word);
      if (!description) return word;
      const startsASentence = /(^|[.!?]\s+)$/.test(text.slice(0, at));
      return startsASentence
        ? description.replace(/^./u, (first) => first.toUpperCase())
        : description;
    });
  }

  /** Spoken words stay as they are, since that is how she learns a name. */
  inPassage(passage: Passage): Passage {
    const lines = passage.lines.map(({ speaker, text }) => ({
      speaker,
      name: this.disguise(speaker),
      text: speaker ? text : this.disguise(text),
    }));
    return { ...passage, lines };
  }
}
