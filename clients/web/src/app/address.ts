// The page's address, which is `#/communities/ID/ROLE?inspect&token=SECRET` at its fullest.

export interface Address {
  /** `communities/ID`, or empty in the lobby. */
  name: string;
  role: string;
  token: string;
  /** Whether the story opens paused, with the inspector beside it. */
  inspect: boolean;
}

const tokenKey = "troupe.token";
const inspectKey = "inspect";

export function linkTo(name: string, role = ""): string {
  return `#/${name}${role && `/${encodeURIComponent(role)}`}`;
}

/** The browser's Back button leads to the present story likewise, so that it does not play on. */
export function goToInspect(name: string): void {
  const [path = ""] = location.hash.split("?");
  history.replaceState(null, "", `${path}?${inspectKey}`);
  location.hash = `${linkTo(name)}?${inspectKey}`;
}

/** It lasts as long as the tab does. */
export function keepToken(token: string): void {
  sessionStorage.setItem(tokenKey, token);
}

/** A token is moved out of the address bar, so that it is not bookmarked or passed on. */
export function readAddress(): Address {
  const [path = "", query] = location.hash.split("?");
  const options = new URLSearchParams(query);
  const inspect = options.has(inspectKey);
  const given = options.get("token");
  if (given !== null) {
    keepToken(given);
    history.replaceState(null, "", inspect ? `${path}?${inspectKey}` : path);
  }
  const [, name = "", role = ""] = /^#\/(communities\/[^/]+)(?:\/([^/]+))?/.exec(path) ?? [];
  return { name, role: decoded(role), token: sessionStorage.getItem(tokenKey) ?? "", inspect };
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
