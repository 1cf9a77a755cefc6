// The page's address, which is `#/communities/ID/ROLE?token=SECRET` at its fullest.

export interface Address {
  /** `communities/ID`, or empty in the lobby. */
  name: string;
  role: string;
  token: string;
}

const tokenKey = "troupe.token";

export function linkTo(name: string, role = ""): string {
  return `#/${name}${role && `/${encodeURIComponent(role)}`}`;
}

/** It lasts as long as the tab does. */
export function keepToken(token: string): void {
  sessionStorage.setItem(tokenKey, token);
}

/** A token is moved out of the address bar, so that it is not bookmarked or passed on. */
export function readAddress(): Address {
  const [path = "", query] = location.hash.split("?");
  const given = new URLSearchParams(query).get("token");
  if (given !== null) {
    keepToken(given);
    history.replaceState(null, "", path);
  }
  const [, name = "", role = ""] = /^#\/(communities\/[^/]+)(?:\/([^/]+))?/.exec(path) ?? [];
  return { name, role: decoded(role), token: sessionStorage.getItem(tokenKey) ?? "" };
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
