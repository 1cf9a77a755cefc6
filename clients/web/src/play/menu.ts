// Folds a long list of moves into a menu: what to do, then with whom or what, then in what manner.
import type { Act, Move } from "../api";

export interface Entry {
  label: string;
  /** Whether it is a reply that she owes. */
  reply: boolean;
  /** An act, or a further choice. */
  leadsTo: Act | Entry[];
}

const gap = "…";

/** The words that all the labels share, with dots where they differ. */
function headingOf([first = [], ...others]: string[][]): string {
  const uses = (words: string[], word: string): number =>
    words.filter((each) => each === word).length;
  return first
    .map((word, index) => {
      const needed = uses(first.slice(0, index + 1), word);
      return others.every((words) => uses(words, word) >= needed) ? word : gap;
    })
    .filter((word, index, all) => word !== gap || all[index - 1] !== gap)
    .join(" ");
}

function entryOf({ act, label, manners, reply }: Move): Entry[] {
  if (!act) return [];
  if (manners.length < 2) return [{ label, reply, leadsTo: { ...act, manner: manners[0] ?? "" } }];
  const leadsTo = manners.map((manner) => ({
    label: manner.replaceAll("_", " "),
    reply,
    leadsTo: { ...act, manner },
  }));
  return [{ label, reply, leadsTo }];
}

export function menuOf(moves: Move[]): Entry[] {
  return [...new Set(moves.map(({ act }) => act?.action))].flatMap((action) => {
    const entries = moves.filter(({ act }) => act?.action === action).flatMap(entryOf);
    const label = headingOf(entries.map((entry) => entry.label.split(" ")));
    // Moves whose labels have no word in common would have no heading, so each stands alone.
    if (entries.length === 1 || label === gap) return entries;
    return [{ label, reply: entries.some(({ reply }) => reply), leadsTo: entries }];
  });
}
