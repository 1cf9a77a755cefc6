// Which role this browser last played in each community, so that the lobby can offer it again.

const prefix = "troupe.role/";

export function rememberRole(community: string, role: string): void {
  localStorage.setItem(prefix + community, role);
}

export function lastRoleIn(community: string): string | null {
  return localStorage.getItem(prefix + community);
}
