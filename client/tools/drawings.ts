// Our own drawings, and the line art that follows from them. docs/packs.md says how to draw one.

export const INK = "#333";
const PEN = 3.5; // As heavy as OpenMoji's lines, on our grid of 128.
const LIMB = 6;

/** Shapes turn white with an outline, thick strokes turn into outlined tubes, and thin ones turn black. */
export function outline(drawing: string): string {
  return drawing.replace(/<(path|circle|ellipse|rect) ([^>]*)\/>/g, (_, tag: string, attributes: string) => {
    const value = (name: string) => attributes.match(new RegExp(`(?:^| )${name}="([^"]*)"`))?.[1];
    const geometry = attributes.replace(/ (fill|stroke|stroke-width)="[^"]*"/g, "");
    const shape = (paint: string) => `<${tag} ${geometry} ${paint}/>`;
    const stroke = (color: string, width: number) => shape(`stroke="${color}" stroke-width="${width}"`);
    const width = Number(value("stroke-width"));
    if (value("opacity")) return "";
    if (value("fill") === INK) return shape('fill="#000"');
    if (value("fill")) return shape(`fill="#fff" stroke="#000" stroke-width="${PEN * 0.8}"`);
    if (width < LIMB) return stroke("#000", Math.min(width, PEN));
    return stroke("#000", width + PEN * 0.8) + stroke("#fff", width - PEN * 0.8);
  });
}

/** Black ink cannot show a color, so there the crayon points at something to color in with it. */
export const COLORS: Record<string, { paint: string; thing?: string }> = {
  "color-black": { paint: "#212121" },
  "color-blue": { paint: "#1565e0", thing: "droplet" },
  "color-brown": { paint: "#7b4a28", thing: "bear" },
  "color-gray": { paint: "#9e9e9e", thing: "elephant" },
  "color-green": { paint: "#2ea043", thing: "deciduous-tree" },
  "color-orange": { paint: "#ff8c00", thing: "carrot" },
  "color-pink": { paint: "#ff9ec7", thing: "pig-face" },
  "color-purple": { paint: "#8330b5", thing: "grapes" },
  "color-red": { paint: "#e51c23", thing: "strawberry" },
  "color-white": { paint: "#fff", thing: "snowman-without-snow" },
  "color-yellow": { paint: "#ffe600", thing: "banana" },
};

/** Swaps the patch of paint in the crayon drawing for the line art of a thing. */
export function toColorIn(crayon: string, thing: string): string {
  const placed = thing.replace("<svg ", '<svg y="16" width="96" height="96" ');
  return outline(crayon.replace(/<path id="patch"[^>]*\/>/, "")).replace(
    "</svg>",
    `<g fill="#000">${placed}</g></svg>`,
  );
}
