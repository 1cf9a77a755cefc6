// Puts the reasons of bidders and of the execution manager into an author's words.
import {
  Verdict_Finding as Finding,
  type Bid,
  type Intervention,
  type Restraint,
  type Turn,
  type Verdict,
} from "../../api";
import { applied, assignment, counted, decimal, deed, spaced } from "../notation";
import { fateOf, isHarmful } from "./auction";

/** Harms that differ by less than this are the same, but for rounding. */
const negligibleHarm = 1e-9;

/** Completes "It would …". */
function consequenceOf({ finding, arc, rule }: Verdict): string {
  switch (finding) {
    case Finding.SETBACK:
      return `set the arc “${arc}” back, further from leaving “${rule}”`;
    case Finding.STALLING:
      return `stall the arc “${arc}” at “${rule}”, when it is time to move on`;
    case Finding.UNDESIRABLE_STATE:
      return `take the arc “${arc}” into the undesirable state “${rule}”`;
    case Finding.FORBIDDEN:
      return `break the never rule “${rule}”`;
    case Finding.MISSED_BEAT:
      return `make the arc “${arc}” miss its beat “${rule}”`;
    default:
      return "harm the story";
  }
}

/** The future that a rehearsal showed. */
function futureIn(verdict: Verdict): string {
  const when = verdict.turnsAhead > 0 ? `, ${counted(verdict.turnsAhead, "turn")} later` : "";
  const harm = verdict.harm > 0 ? ` (harm ${harmIn(verdict.harm)})` : "";
  return `would ${consequenceOf(verdict)}${when}${harm}`;
}

/** Harms run from thousandths to hundreds. */
function harmIn(harm: number): string {
  return harm.toLocaleString("en", { maximumSignificantDigits: 3 });
}

function isMilder({ verdict }: Bid, than: Bid): boolean {
  const harm = than.verdict?.harm ?? 0;
  return !!verdict && verdict.finding !== Finding.FORBIDDEN && verdict.harm < harm - negligibleHarm;
}

/** Empty if the manager had nothing against the bid. */
export function objectionTo(bid: Bid, turn?: Turn): string {
  if (!bid.verdict || !isHarmful(bid)) return "";
  const objection = `It ${futureIn(bid.verdict)}`;
  if (!turn || fateOf(bid, turn) !== "granted") return `${objection}.`;
  if (bid.privileged) return `${objection}, but what a player does stands.`;
  if (turn.bids.every((rival) => !isMilder(rival, bid)))
    return `${objection}, but no milder course was found.`;
  return `${objection}, but an answer to a player stands.`;
}

export function sourceOf(bid: Bid): string {
  if (bid.privileged) return "A player’s bid, which comes first.";
  const source = bid.planned ? `A step toward “${bid.motive}”` : `Moved by “${bid.motive}”`;
  const feeling = bid.emotion && `, out of ${spaced(bid.emotion)}`;
  return [
    bid.secondChoice && "A second choice.",
    bid.motive && `${source}${feeling}.`,
    bid.amount > bid.urge && `Lost auctions add ${decimal(bid.amount - bid.urge, 2)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function remedyOf(use: Intervention): string {
  const goal = applied(use.goal, use.arguments);
  const acts = use.acts.map(deed).join(" → ");
  const mind = use.agent ? `in ${use.agent}’s mind` : "in the world";
  const remedies: Record<string, string> = {
    second_choice: `asked ${use.agent} for a second choice`,
    add_plan: `gave ${use.agent} the goal ${goal}, with the plan ${acts}`,
    drop_plan: `barred ${use.agent}’s next step toward ${goal}, ${acts}`,
    add_goal: `gave ${use.agent} the goal ${goal}`,
    drop_goal: `took the goal ${goal} from ${use.agent}`,
    set: `set ${use.facts.map(assignment).join(", ")} ${mind}`,
    stage: `staged ${acts}${use.agent && `, as done by ${use.agent}`}`,
  };
  return remedies[use.sort] ?? `used ${use.sort}`;
}

export function accountOf(use: Intervention): string {
  const averted = use.averted ? ` Otherwise the best course ${futureIn(use.averted)}.` : "";
  const left = use.harmLeft > 0 ? `A harm of ${harmIn(use.harmLeft)}` : "No harm";
  return `With “${use.effector}”, the manager ${remedyOf(use)}.${averted} ${left} is left.`;
}

export function scrupleOf({ act, listener, hurt, softened }: Restraint): string {
  const choice = softened ? `makes it ${softened}` : "keeps it back";
  return `${act?.actor} expects ${deed(act)} to hurt ${listener} by ${decimal(hurt)}, and ${choice}.`;
}
