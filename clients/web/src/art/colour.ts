// Colours, which are always written "#rrggbb".

export const ink = "#221c28";
export const white = "#fffdf7";
const shadow = "#3d2060";

export function isColour(text: string | undefined): text is string {
  return /^#[0-9a-f]{6}$/i.test(text ?? "");
}

/** @param share How much of `to` there is, from 0 to 1. */
export function mix(from: string, to: string, share: number): string {
  const channels = [1, 3, 5].map((at) => {
    const start = parseInt(from.slice(at, at + 2), 16);
    const end = parseInt(to.slice(at, at + 2), 16);
    return Math.round(start + (end - start) * share);
  });
  return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}

export function darker(colour: string, share = 0.18): string {
  return mix(colour, shadow, share);
}

export function lighter(colour: string, share = 0.3): string {
  return mix(colour, white, share);
}
