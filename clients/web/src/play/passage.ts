// Turns events into what a reader is shown.
import { secondsOf, Utterance_Result, type Act, type Event } from "../api";
import type { Outburst, Turn } from "../api";

export interface Line {
  /** A role, or empty for the narrator. */
  speaker: string;
  /** What the reader knows the speaker as. */
  name: string;
  text: string;
}

/** One event's worth of the comic. */
export interface Passage {
  sequence: bigint;
  /** In simulated seconds. */
  time: number;
  place: string;
  /** A note is for the transcript alone. */
  kind: "narration" | "turn" | "incident" | "glimpse" | "note";
  /** What is said or done, and then how it turns out and is taken. */
  lines: Line[];
}

/** Such as "ask out Theo bar", for an act that the story has no words for. */
export function describe(act: Act | undefined): string {
  const values = act?.arguments.map(({ value }) => value) ?? [];
  return [act?.action, ...values].filter(Boolean).join(" ").replaceAll("_", " ");
}

function told(text: string, speaker = ""): Line[] {
  return text ? [{ speaker, name: speaker, text }] : [];
}

function outcomeOf({ act, failed, result }: Pick<Turn, "act" | "failed" | "result">): Line[] {
  return told(result || (failed && act?.actor ? `${act.actor}'s attempt comes to nothing.` : ""));
}

function deedOf(deed: Turn | Outburst): Line[] {
  const actor = deed.act?.actor ?? "";
  const main = deed.line
    ? told(deed.line, deed.narrated ? "" : actor)
    : told(`${actor}: ${describe(deed.act)}.`);
  return [...main, ...outcomeOf(deed)];
}

function contentOf({ kind }: Event, role: string): [Passage["kind"], Line[]] {
  switch (kind.case) {
    case "narration":
      return ["narration", told(kind.value.text)];
    case "turn":
      return ["turn", deedOf(kind.value)];
    case "outburst":
      return ["incident", deedOf(kind.value)];
    case "resolution":
    case "report":
    case "ritual":
      return ["incident", outcomeOf(kind.value)];
    case "arrival":
      return ["incident", told(`${kind.value.agent} arrives.`)];
    case "display": {
      const { line, narrated, agent } = kind.value;
      return narrated ? ["glimpse", told(line)] : ["incident", told(line, agent)];
    }
    case "utterance": {
      // A line that is understood is shown when its turn comes.
      const { result, text, role: typist } = kind.value;
      return ["incident", result === Utterance_Result.UNDERSTOOD ? [] : told(text, typist)];
    }
    case "requestDropped":
      return ["note", told(role && "The moment for that has passed.")];
    case "handover":
      return [
        "note",
        told(kind.value.standIn ? `A stand-in plays ${kind.value.role} for now.` : ""),
      ];
    default:
      return ["note", []];
  }
}

/** Undefined if there is nothing to show. `role` is the reader's, or empty if she only watches. */
export function passageOf(event: Event, role: string): Passage | undefined {
  const [kind, lines] = contentOf(event, role);
  if (lines.length === 0) return undefined;
  return { sequence: event.sequence, time: secondsOf(event.time), place: event.place, kind, lines };
}
