// The server's answer to a question. It costs a replay, so it does not follow the story.
import type { Explanation } from "../../api";
import { replayInTurn } from "../story/replays";
import { agentName, type Story } from "../story/story";
import { useQuery, type Query } from "../story/useQuery";
import type { Omission } from "./inquiry";

/** With no omission, it is about the turn itself. A form that is sent again is answered again. */
export function useExplanation(
  story: Story,
  turn: bigint,
  omission?: Omission,
): Query<Explanation> {
  return useQuery(JSON.stringify([String(turn), omission]), omission, (signal) =>
    replayInTurn(() => explain(story, turn, omission), signal),
  );
}

function explain(story: Story, turn: bigint, omission?: Omission): Promise<Explanation> {
  const { api, community } = story;
  if (!omission) return api.call("explainTurn", { name: community.name, turnNumber: turn });
  const { character, subject, names, wholeStory } = omission;
  const name = agentName(story, character);
  return api.call("explainOmission", { name, subject, names, turnNumber: wholeStory ? 0n : turn });
}
