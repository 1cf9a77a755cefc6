// Where the arms go. A figure is 500 units tall, stands on the origin, and faces right.
import { blend } from "../geometry";

/** Measured outward from the middle of the body, so that one arm can serve for either side. */
export type Arm = Record<"elbowX" | "elbowY" | "handX" | "handY" | "open", number>;

export interface Stance {
  near: Arm;
  far: Arm;
}

function arm(elbowX: number, elbowY: number, handX: number, handY: number, open = 0): Arm {
  return { elbowX, elbowY, handX, handY, open };
}

function both(each: Arm): Stance {
  return { near: each, far: each };
}

export const stances = {
  easy: both(arm(66, -272, 60, -206)),
  akimbo: both(arm(104, -280, 52, -230)),
  folded: { near: arm(62, -262, -34, -288), far: arm(62, -260, -28, -268) },
  fists: both(arm(80, -282, 86, -218)),
  clasped: both(arm(66, -262, 18, -302)),
  meek: both(arm(64, -268, 18, -218)),
  open: { near: arm(70, -272, 76, -208, 0.6), far: arm(76, -274, 112, -322, 1) },
};

export type StanceName = keyof typeof stances;

const explaining = [arm(68, -270, 116, -298, 1), arm(72, -276, 112, -328, 1)] as const;
const threatening = [arm(84, -284, 104, -346), arm(90, -294, 106, -368)] as const;

export function blendStances(from: Stance, to: Stance, share: number): Stance {
  return { near: blend(from.near, to.near, share), far: blend(from.far, to.far, share) };
}

/**
 * The stance of one who is speaking. Those who are closed in on themselves do not gesture.
 * @param beat Goes to and fro between 0 and 1.
 */
export function gesturing(name: StanceName, beat: number): Stance {
  const stance = stances[name];
  if (name === "folded" || name === "meek" || name === "clasped") return stance;
  const [low, high] = name === "fists" ? threatening : explaining;
  return { near: stance.near, far: blend(low, high, beat) };
}
