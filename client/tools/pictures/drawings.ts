// Our own drawings, and the line art that follows from them. docs/pictures.md says how to draw one.
import { existsSync, readFileSync } from "node:fs";

export type Ink = "color" | "line";

export const INK = "#333";
const PEN = 3.5; // As heavy as OpenMoji's lines, on our grid of 128.
const LIMB = 6;
const EM = 200;

export const read = (path: string) => readFileSync(path, "utf8");
export const readIfThere = (path: string) => (existsSync(path) ? read(path) : undefined);
export const rows = (path: string) => read(path).match(/^[^#\n].*/gm) ?? [];
export const attribute = (tag: string, name: string) => tag.match(new RegExp(`(?:^| )${name}="([^"]*)"`))?.[1];
export const rounded = (number: number) => Number(number.toPrecision(3));

export const sheet = (...shapes: string[]) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 128 128" fill="none" stroke-linecap="round" stroke-linejoin="round">${shapes.join("")}</svg>`;

const GLYPHS: Record<string, { width: number; path: string }> = JSON.parse(read("drawings/glyphs.json"));
const SCENES = new Map(rows("drawings/scenes.txt").map((row) => row.split(": ") as [string, string]));

/** From a file of its own, or from a frame with other pictures in its places. */
export function drawn(name: string): string | undefined {
  const [frame, ...parts] = SCENES.get(name)?.split(" ") ?? [];
  if (!frame) return readIfThere(`drawings/${name}.svg`);
  return read(`drawings/frames/${frame}.svg`).replace(/\$(\d)/g, (_, place) => parts[place - 1] ?? "");
}

/** Shapes turn white with an outline, thick strokes turn into outlined tubes, and thin ones turn black. */
export function outline(drawing: string, weight = 1): string {
  const edge = rounded(PEN * 0.8 * weight);
  return drawing.replace(/<(path|circle|ellipse|rect) ([^>]*)\/>/g, (_, tag: string, attributes: string) => {
    const geometry = attributes.replace(/ (fill|stroke|stroke-width)="[^"]*"/g, "");
    const shape = (paint: string) => `<${tag} ${geometry} ${paint}/>`;
    const stroke = (color: string, width: number) => shape(`stroke="${color}" stroke-width="${rounded(width)}"`);
    const [fill, width] = [attribute(attributes, "fill"), Number(attribute(attributes, "stroke-width"))];
    if (attribute(attributes, "opacity")) return "";
    if (fill === INK) return shape('fill="#000"');
    if (fill) return shape(`fill="#fff" stroke="#000" stroke-width="${edge}"`);
    if (width < LIMB) return stroke("#000", Math.min(width, PEN) * weight);
    return stroke("#000", width + edge) + stroke("#fff", width - edge);
  });
}

/** Turns each text into outlines, centered on its x, since neither a screen nor Typst need have the font. */
export function lettered(drawing: string, ink: Ink): string {
  return drawing.replace(/<text ([^>]*)>([^<]*)<\/text>/g, (_, attributes: string, text: string) => {
    const number = (name: string) => Number(attribute(attributes, name));
    let [paths, width] = ["", 0];
    for (const character of text) {
      const glyph = GLYPHS[character];
      if (!glyph) throw new Error(`drawings/glyphs.json has no ${character}: add it in scripts/glyphs.py`);
      paths += `<path transform="translate(${width})" d="${glyph.path}"/>`;
      width += glyph.width;
    }
    const scale = rounded(number("font-size") / EM);
    const place = `translate(${rounded(number("x") - (width * scale) / 2)} ${number("y")}) scale(${scale})`;
    return `<g transform="${place}" fill="${ink === "line" ? "#000" : attribute(attributes, "fill")}">${paths}</g>`;
  });
}
