// The names that "Why not?" can suggest. No call lists a story's actions, so they are gathered.
import { useMemo } from "preact/hooks";
import type { Act, Event } from "../../api";
import { agentName, occurrencesOf, type Story } from "../story/story";
import { useQuery } from "../story/useQuery";

const movesAskedFor = 1000;

export interface Vocabulary {
  /** Of actions and goals. */
  subjects: string[];
  /** Of the cast, and of arguments and manners. */
  names: string[];
}

/** From the story so far, and from what the character could do now. */
export function useVocabulary(story: Story, character: string): Vocabulary {
  const { api, events, community } = story;
  const parent = agentName(story, character);
  // A refusal only leaves fewer suggestions.
  const moves = useQuery(parent, undefined, (signal) =>
    api.call("listMoves", { parent, pageSize: movesAskedFor }, { signal }),
  ).value?.moves;
  return useMemo(() => {
    const acts = [...events.flatMap(actsIn), ...(moves ?? []).flatMap(({ act }) => act ?? [])];
    const goals = occurrencesOf(events, "thought").map(({ body }) => body.goal);
    return {
      subjects: distinct([...acts.map(({ action }) => action), ...goals]),
      names: distinct([
        ...community.roles.map(({ name }) => name),
        ...acts.flatMap((act) => [act.manner, ...act.arguments.map(({ value }) => value)]),
        ...(moves ?? []).flatMap(({ manners }) => manners),
      ]),
    };
  }, [events, moves, community.roles]);
}

/** Those that were done, offered or only thought of. */
function actsIn({ kind }: Event): Act[] {
  switch (kind.case) {
    case "turn":
    case "impasse":
      return kind.value.bids.flatMap(({ act }) => act ?? []);
    case "outburst":
    case "restraint":
      return kind.value.act ? [kind.value.act] : [];
    case "thought":
      return kind.value.steps;
    default:
      return [];
  }
}

function distinct(names: string[]): string[] {
  return [...new Set(names)].filter(Boolean).sort((one, other) => one.localeCompare(other, "en"));
}

/** Commas or spaces part them. */
export function namesIn(text: string): string[] {
  return text.split(/[\s,]+/).filter(Boolean);
}

/** A browser matches a suggestion to the whole field, so each begins with the names before it. */
export function completionsOf(text: string, names: string[]): string[] {
  const finished = text.replace(/[^\s,]+$/, "");
  const given = namesIn(finished);
  return names.filter((name) => !given.includes(name)).map((name) => finished + name);
}
