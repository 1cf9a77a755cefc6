// Who is drawn in the relation graph, and how they stand toward each other.
import type { Relation } from "../../api";
import { agentName, type Story } from "../story/story";

/** More than this cannot be read in a narrow pane, and each costs a call. */
export const largestCircle = 8;
/** The largest page of `ListRelations`. */
export const castRead = 1000;

export interface Circle {
  /** The names of the story's relations. */
  kinds: string[];
  /** The one of them that is drawn. */
  kind: string;
  /** Whose circle it is. */
  character: string;
  /** In the order of the cast, with her among them. */
  members: string[];
  ties: Relation[];
}

/** From -1 to 1: the value as a share of the furthest that it can be from 0. */
export function strengthOf({ value, lowest, highest }: Relation): number {
  return value / (Math.max(-lowest, highest) || 1);
}

/** Gives a character and those toward whom she feels most, which in a small cast is everybody. */
export async function fetchCircle(
  story: Story,
  wanted: { character: string; kind: string },
  signal: AbortSignal,
): Promise<Circle> {
  const relationsOf = async (owner: string): Promise<Relation[]> => {
    const request = { parent: agentName(story, owner), pageSize: castRead };
    return (await story.api.call("listRelations", request, { signal })).relations;
  };
  const hers = await relationsOf(wanted.character);
  const kinds = [...new Set(hers.map(({ relation }) => relation))];
  const kind = kinds.includes(wanted.kind) ? wanted.kind : (kinds[0] ?? "");
  const others = hers
    .filter(({ relation }) => relation === kind)
    .sort((one, other) => Math.abs(other.value) - Math.abs(one.value))
    .slice(0, largestCircle - 1)
    .map(({ toward }) => toward);
  const theirs = (await Promise.all(others.map(relationsOf))).flat();
  const members = story.community.roles
    .map(({ name }) => name)
    .filter((name) => name === wanted.character || others.includes(name));
  const ties = [...hers, ...theirs].filter(
    ({ relation, toward }) => relation === kind && members.includes(toward),
  );
  return { kinds, kind, character: wanted.character, members, ties };
}
