// An author's words for the layers of the model, and for what can stand in a character's way.
import { Hindrance, Link_Layer as Layer } from "../../api";

/** Of the fields of "Why not?", by their names in the request. */
export const labels = { subject: "Action or goal", names: "Names" };

const hindrances: Partial<Record<Hindrance, string>> = {
  [Hindrance.ABSENT]: "away or busy",
  [Hindrance.PLAYED]: "held by a player",
  [Hindrance.NO_RULE]: "no rule for it",
  [Hindrance.NO_OCCASION]: "no occasion",
  [Hindrance.CONDITION]: "a false condition",
  [Hindrance.NO_URGE]: "too little urge",
  [Hindrance.NO_PLAN]: "no plan for it",
  [Hindrance.PREFERENCE]: "preferred something else",
  [Hindrance.TACT]: "kept back out of tact",
  [Hindrance.OUTBID]: "outbid",
  [Hindrance.REFUSED]: "turned down by the manager",
  [Hindrance.NONE]: "nothing in the way",
};

// A newer server may have layers and hindrances that this client does not know.

export function layerName(layer: Layer): string {
  return (layer && Layer[layer]?.toLowerCase()) || "other";
}

export function hindranceName(hindrance: Hindrance): string {
  return hindrances[hindrance] ?? "something else";
}
