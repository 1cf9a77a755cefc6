// A character's feelings turn by turn, which cost the server a replay of the whole story.
import { useRef } from "preact/hooks";
import { hasCode, type AgentHistory, type TroupeError } from "../../api";
import { replayInTurn } from "../story/replays";
import { agentName, type Story } from "../story/story";
import { useQuery, type Query } from "../story/useQuery";

export function useHistory(story: Story, character: string): Query<AgentHistory> {
  const name = agentName(story, character);
  // A story that is too long or too old to replay stays so.
  const refusal = useRef<TroupeError>();
  return useQuery(name, story.community.lastSequence, async (signal) => {
    if (refusal.current) throw refusal.current;
    try {
      return await replayInTurn(() => story.api.call("getAgentHistory", { name }), signal);
    } catch (error) {
      if (hasCode(error, "failed_precondition")) refusal.current = error;
      throw error;
    }
  });
}
