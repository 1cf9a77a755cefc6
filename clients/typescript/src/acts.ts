// Acts, as a game writes them.
import { create } from "@bufbuild/protobuf";
import { ActSchema, type Act } from "./generated/index.js";

/** Such as `{ action: "greet", arguments: { to: "Tove" } }`. Any `Act` of the server's fits. */
export interface ActInit {
  action: string;
  /** A role's own act needs none. */
  actor?: string;
  arguments?: Record<string, string> | { name: string; value: string }[];
  manner?: string;
}

export function actOf({ action, actor, manner, arguments: given = [] }: ActInit): Act {
  const listed = Array.isArray(given)
    ? given
    : Object.entries(given).map(([name, value]) => ({ name, value }));
  return create(ActSchema, { action, actor, manner, arguments: listed });
}
