// Finds out who the reader is, and shows the page that the address names.
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Api, ApiError, hasCode, messageOf, tolerate, type Story } from "../api";
import { GuestDoor } from "../lobby/GuestDoor";
import { Lobby } from "../lobby/Lobby";
import { Theatre } from "../theatre/Theatre";
import { keepToken, readAddress } from "./address";
import { SignIn } from "./SignIn";
import { useLoaded } from "./tasks";

interface Admission {
  api: Api;
  /** Only the admin may list them. */
  stories: Story[] | undefined;
}

async function admit(api: Api, token: string, signal: AbortSignal): Promise<Admission> {
  // A header cannot hold such a token, and `fetch` would fail as if the network had.
  if (/[^ -~]/.test(token)) throw new ApiError("unauthenticated", "");
  const listed = await api.call("listStories", {}, signal).catch(tolerate("permission_denied"));
  return { api, stories: listed?.stories };
}

export function App(): VNode {
  const [{ name, role, token, inspect }, setAddress] = useState(readAddress);
  const [reached, setReached] = useState(true);
  const api = useMemo(() => new Api(token, setReached), [token]);
  const { value: admission, error } = useLoaded((signal) => admit(api, token, signal), [api]);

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
