// Puts a turn in the life of a goal into words.
import { Thought_Sort as Sort, type Act, type Thought } from "../../api";
import { decimal, deed, percent } from "../notation";

const phrases: Partial<Record<Sort, string>> = {
  [Sort.HEEDED]: "Takes advice, so it matters more",
  [Sort.ADOPTED]: "Takes it up",
  [Sort.PLANNED]: "Finds a plan",
  [Sort.REPAIRED]: "Has to find new steps",
  [Sort.BRAVED]: "Accepts the risk",
  [Sort.WISHED]: "Wishes a threat away",
  [Sort.BALKED]: "Drops a plan from fear",
  [Sort.ACHIEVED]: "Achieves it",
  [Sort.FAILED]: "Fails",
  [Sort.DAUNTED]: "Gives up, daunted by every plan",
  [Sort.HOPELESS]: "Gives it up as hopeless",
  [Sort.NO_PLAN]: "Gives up, as there is no plan",
  [Sort.BUDGET_SPENT]: "Gives up, as the planner’s budget ran out",
  [Sort.GOING_IN_CIRCLES]: "Gives up, as no plan brings it nearer",
  [Sort.DROPPED]: "Drops it, as the occasion has passed",
  [Sort.HABITUAL]: "Does what has worked before",
  [Sort.EXPERIMENTING]: "Tries something to see what it does",
};

export function wordsFor(thought: Thought): string {
  const { agent, sort, steps, probability, interest, dread, pull } = thought;
  const phrase = phrases[sort] ?? "Thinks of it";
  const step = (act: Act): string => (act.actor === agent ? "" : `${act.actor}’s `) + deed(act);
  const plan =
    steps.length > 0 ? `: ${steps.map(step).join(" → ")} (${percent(probability)} likely)` : "";
  const stakes = interest
    ? ` Fear for ${interest} is ${decimal(dread)}, against the goal’s pull of ${decimal(pull)}.`
    : "";
  return `${phrase}${plan}.${stakes}`;
}
