// What an emotion does to a face and a body.
import type { Face } from "../../api";
import { blend, clamp } from "../geometry";
import type { SignName } from "./signs";
import type { StanceName } from "./stance";

/** Each is 1 or -1 at its most. */
const restingFeatures = {
  /** The inner ends of the brows go down in anger, and up in worry. */
  frown: 0,
  browLift: 0,
  /** Below 0 the eyes are wide. */
  droop: 0.1,
  /** The cheeks push up the lower lids. */
  squint: 0,
  smile: 0.22,
  smirk: 0,
  gape: 0,
  blush: 0,
  /** The eyes and the head go down. */
  downcast: 0,
};

export type Features = typeof restingFeatures;

export interface Expression {
  features: Features;
  stance: StanceName;
  sign?: SignName;
}

interface Recipe extends Partial<Features> {
  stance: StanceName;
  /** It shows only when the emotion is strong. */
  sign?: SignName;
}

const happy: Recipe = {
  smile: 1,
  gape: 0.6,
  squint: 0.5,
  browLift: 0.6,
  blush: 0.3,
  stance: "open",
};
const fond: Recipe = { smile: 0.9, squint: 0.45, frown: -0.4, blush: 0.8, stance: "clasped" };
const proud: Recipe = { smile: 0.9, droop: 0.4, browLift: 0.6, downcast: -0.6, stance: "akimbo" };
const sad: Recipe = { smile: -0.9, frown: -1, droop: 0.3, downcast: 0.5, stance: "meek" };
const afraid: Recipe = { smile: -0.7, frown: -1, browLift: 0.8, droop: -1, stance: "clasped" };
const angry: Recipe = { smile: -1, frown: 1, droop: 0.2, gape: 0.35, blush: 0.7, stance: "fists" };
const cross: Recipe = { smile: -0.7, frown: 0.75, droop: 0.5, smirk: -0.4, stance: "folded" };

const recipes = new Map<string, Recipe>(
  Object.entries({
    joy: { ...happy, sign: "sparkles" },
    happy_for: happy,
    satisfaction: { ...happy, gape: 0, droop: 0.25, stance: "akimbo" },
    relief: { smile: 0.7, frown: -0.6, droop: 0.6, gape: 0.2, stance: "easy", sign: "sweat" },
    hope: { smile: 0.5, browLift: 0.9, droop: -0.2, smirk: 0.4, stance: "easy" },
    love: { ...fond, blush: 1, sign: "hearts" },
    gratitude: { ...fond, sign: "sparkles" },
    admiration: { ...fond, droop: -0.5, squint: 0, browLift: 0.9, gape: 0.4, sign: "sparkles" },
    pride: proud,
    gratification: { ...proud, gape: 0.4, squint: 0.4, sign: "sparkles" },
    gloating: { ...proud, frown: 0.7, browLift: 0, smirk: 1, squint: 0.3, gape: 0.2 },
    distress: { ...sad, sign: "tears" },
    disappointment: { ...sad, droop: 0.6, sign: "cloud" },
    pity: { ...sad, smile: -0.4, downcast: 0, droop: 0, stance: "clasped" },
    shame: { ...sad, smile: -0.5, downcast: 1, blush: 1, sign: "sweat" },
    remorse: { ...sad, downcast: 1, blush: 0.4, sign: "cloud" },
    fear: { ...afraid, gape: 0.3, sign: "sweat" },
    fears_confirmed: { ...afraid, smile: -1, gape: 0.6, sign: "tears" },
    anger: { ...angry, sign: "vein" },
    hate: { ...angry, gape: 0, droop: 0.5, squint: 0.4, blush: 0, sign: "cloud" },
    reproach: { ...cross, sign: "vein" },
    resentment: { ...cross, downcast: 0.3, sign: "cloud" },
  } satisfies Record<string, Recipe>),
);

/** Comics overact: even a slight emotion gets this share of its full expression. */
const leastShown = 0.4;
const intensityShownInFull = 5;
const intensityForAStance = 2.5;
const intensityForASign = 3.5;

export function expressionOf(face: Face | undefined): Expression {
  if (!face?.emotion) return { features: restingFeatures, stance: "easy" };
  const { stance, sign, ...features } = recipes.get(face.emotion) ?? recipeFromDimensions(face);
  const share = leastShown + (1 - leastShown) * clamp(face.intensity / intensityShownInFull, 0, 1);
  return {
    features: blend(restingFeatures, { ...restingFeatures, ...features }, share),
    stance: face.intensity >= intensityForAStance ? stance : "easy",
    sign: face.intensity >= intensityForASign ? sign : undefined,
  };
}

/** For a type that is newer than this client. */
function recipeFromDimensions({ pleasure, arousal, dominance }: Face): Recipe {
  return { smile: pleasure, frown: pleasure < 0 ? dominance : 0, droop: -arousal, stance: "easy" };
}
