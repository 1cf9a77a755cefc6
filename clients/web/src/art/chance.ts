// Variety that is the same every time.

/** A number from 0 up to 1 that depends only on the keys. */
export function chance(...keys: (string | number)[]): number {
  // FNV-1a, and then a mix so that keys which differ in their last letter land far apart.
  let hash = 0x811c9dc5;
  for (const letter of keys.join("/")) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  return ((hash ^ (hash >>> 13)) >>> 0) / 2 ** 32;
}

export type Choices<Item> = readonly [Item, ...Item[]];

export function pick<Item>(choices: Choices<Item>, ...keys: (string | number)[]): Item {
  return choices[Math.floor(chance(...keys) * choices.length)] ?? choices[0];
}
