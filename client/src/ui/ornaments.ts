/** The pictures that the client itself uses, by their Noto Emoji names. The build copies each. */
export const ORNAMENTS = [
  "backhand-index-pointing-down",
  "backhand-index-pointing-up",
  "basket",
  "bell",
  "blowfish",
  "crown",
  "fish",
  "fishing-pole",
  "glowing-star",
  "lotus",
  "magnifying-glass-tilted-left",
  "raised-hand",
  "red-heart",
  "robot",
  "sparkles",
  "speech-balloon",
  "thumbs-up",
  "tropical-fish",
  "waving-hand",
  "wrapped-gift",
] as const;

export type OrnamentName = (typeof ORNAMENTS)[number];
