// Who is reading a community, and so what she may see and do.
import { Community_Clock, tolerate, type Client, type Community } from "../api";

export interface Viewer {
  api: Client;
  /** `communities/ID`. */
  name: string;
  /** Empty if she only watches. */
  role: string;
  /** As it stood when she came. A spectator's token cannot ask. */
  community: Community | undefined;
  /** Whether the story waits for this page to step it. */
  steps: boolean;
}

export async function findViewer(
  { api, name, role }: Pick<Viewer, "api" | "name" | "role">,
  isAdmin: boolean,
  signal: AbortSignal,
): Promise<Viewer> {
  const asking = api.call("getCommunity", { name, role }, { signal });
  const community = await (role ? asking : asking.catch(tolerate("permission_denied")));
  return {
    api,
    name,
    role,
    community,
    steps: isAdmin && community?.clock !== Community_Clock.LIVE,
  };
}

export function agentOf({ name, role }: Viewer): string {
  return `${name}/agents/${role}`;
}
