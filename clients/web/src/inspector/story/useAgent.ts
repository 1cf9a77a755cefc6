// The inside of a character, as it is now.
import type { Agent } from "../../api";
import { agentName, type Story } from "./story";
import { useQuery, type Query } from "./useQuery";

export function useAgent(story: Story, character: string): Query<Agent> {
  const name = agentName(story, character);
  return useQuery(name, story.community.lastSequence, (signal) =>
    story.api.call("getAgent", { name }, { signal }),
  );
}
