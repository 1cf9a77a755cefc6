// Finds out who the reader is, and shows the page that the address names.
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Client, hasCode, messageOf, tolerate, type Story } from "../api";
import { GuestDoor } from "../lobby/GuestDoor";
import { Lobby } from "../lobby/Lobby";
import { Theatre } from "../theatre/Theatre";
import { keepToken, readAddress } from "./address";
import { SignIn } from "./SignIn";
import { useLoaded } from "./tasks";

interface Admission {
  api: Client;
  /** Only the admin may list them. */
  stories: Story[] | undefined;
}

/** The server is where the page came from. The page waits for it however long it is away. */
function connect(token: string, onReach: (reached: boolean) => void): Client {
  return new Client(new URL(".", location.href), { token, timeout: Infinity, onReach });
}

async function admit(api: Client, signal: AbortSignal): Promise<Admission> {
  const listed = await api.call("listStories", {}, { signal }).catch(tolerate("permission_denied"));
  return { api, stories: listed?.stories };
}

export function App(): VNode {
  const [{ name, role, token, inspect }, setAddress] = useState(readAddress);
  const [reached, setReached] = useState(true);
  const api = useMemo(() => connect(token, setReached), [token]);
  const { value: admission, error } = useLoaded((signal) => admit(api, signal), [api]);

  useEffect(() => {
    const follow = (): void => setAddress(readAddress());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  const changeToken = (given: string): void => {
    keepToken(given);
    setAddress(readAddress());
  };

  const page = (): VNode | null => {
    if (error) {
      const refusal = token && "That token is not known here.";
      const problem = hasCode(error, "unauthenticated") ? refusal : messageOf(error);
      return <SignIn problem={problem} onToken={changeToken} />;
    }
    if (admission?.api !== api) return null;
    const { stories } = admission;
    const isAdmin = !!stories;
    const ticket = { api, name, role, isAdmin, inspect: inspect && isAdmin };
    if (name) return <Theatre key={`${name}/${role}`} {...ticket} />;
    return stories ? (
      <Lobby {...{ api, stories }} />
    ) : (
      <GuestDoor onSignOut={() => changeToken("")} />
    );
  };

  return (
    <>
      {page()}
      {!reached && (
        <p class="offline" role="alert">
          Reconnecting…
        </p>
      )}
    </>
  );
}
