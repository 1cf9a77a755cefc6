// The five drives, in the order of the manual.
export const driveNames = [
  "energy",
  "integrity",
  "affiliation",
  "certainty",
  "competence",
] as const;

/** The top of the scale of a drive, an emotion and a mood. */
export const fullScale = 10;
