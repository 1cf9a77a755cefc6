// How a character looks: what her author says, and for the rest what her name happens to give.
import { chance, pick, type Choices } from "../chance";
import { namesIn, Notes } from "../notes";
import { accessories, type Accessory } from "./accessories";
import { hairstyles, type HairstyleName } from "./hair";
import { outfits, type OutfitName } from "./outfits";

const bodies = ["person", "sprout", "tree"] as const;

export interface Look {
  body: (typeof bodies)[number];
  /** A multiple of the usual width. */
  girth: number;
  skin: string;
  eyes: string;
  hair: HairstyleName;
  hairColour: string;
  outfit: OutfitName;
  top: string;
  bottom: string;
  /** The colour of stripes, collars, shoes and accessories. */
  trim: string;
  wears: Accessory[];
}

const skins: Choices<string> = ["#fcd9bd", "#f3c29b", "#dea477", "#b97c52", "#8d5a3b"];
const hairColours: Choices<string> = ["#3b2d35", "#6b4027", "#a8552b", "#e3b351", "#51392e"];
const eyeColours: Choices<string> = ["#5b3a24", "#3c74a8", "#4a7f52"];
const tops: Choices<string> = ["#e2574c", "#3e9bc0", "#f2b53c", "#5fae6e", "#9a6fc4", "#ee8aa8"];
const bottoms: Choices<string> = ["#3d5488", "#54485e", "#7a5a44", "#35625f"];
// A name does not tell whether it is a man's or a woman's, so these suit either.
const anybodysHair: Choices<HairstyleName> = ["short", "curls", "bob", "spiky", "bun"];
const anybodysOutfit: Choices<OutfitName> = ["jumper", "stripes", "hoodie", "jacket"];

export function lookOf(name: string, given: Record<string, string>): Look {
  const notes = new Notes(given);
  const wears = notes.several("wears", namesIn(accessories));
  if (Object.keys(given).length === 0 && chance(name, "glasses") < 0.3) wears.push("glasses");
  return {
    body: notes.choice("body", bodies, "person"),
    girth: notes.number("girth", 1, 0.7, 1.6),
    skin: notes.colour("skin", pick(skins, name, "skin")),
    eyes: notes.colour("eyes", pick(eyeColours, name, "eyes")),
    hair: notes.choice("hair", namesIn(hairstyles), pick(anybodysHair, name, "hair")),
    hairColour: notes.colour("hair_colour", pick(hairColours, name, "hair colour")),
    outfit: notes.choice("outfit", namesIn(outfits), pick(anybodysOutfit, name, "outfit")),
    top: notes.colour("top", pick(tops, name, "top")),
    bottom: notes.colour("bottom", pick(bottoms, name, "bottom")),
    trim: notes.colour("trim", "#fff6e0"),
    wears,
  };
}
