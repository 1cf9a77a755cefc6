// A character's feelings turn by turn, which cost the server a replay of the whole story.
import { useRef } from "preact/hooks";
import { hasCode, type AgentHistory, type Api, type ApiError } from "../../api";
import { agentName, type Story } from "../story/story";
import { useQuery, type Query } from "../story/useQuery";

/** Settles when the server has finished every replay that this page has asked for. */
let replays: Promise<unknown> = Promise.resolve();

/** The signal can only drop a call that waits: hanging up would not stop the server's work. */
function replayInTurn(api: Api, name: string, signal: AbortSignal): Promise<AgentHistory> {
  const history = replays.then(() => {
    signal.throwIfAborted();
    return api.call("getAgentHistory", { name });
  });
  replays = Promise.allSettled([history]).then(() => undefined);
  return history;
}

export function useHistory(story: Story, character: string): Query<AgentHistory> {
  const name = agentName(story, character);
  // A story that is too long or too old to replay stays so.
  const refusal = useRef<ApiError>();
  return useQuery(name, story.community.lastSequence, async (signal) => {
    if (refusal.current) throw refusal.current;
    try {
      return await replayInTurn(story.api, name, signal);
    } catch (error) {
      if (hasCode(error, "failed_precondition")) refusal.current = error;
      throw error;
    }
  });
}
