// Finds a picture by its name, and puts the pictures that it uses in their places.
import { attribute, drawn, type Ink, lettered, outline, readIfThere } from "./drawings.ts";
import { noto, openMoji, openMojiPart } from "./emoji.ts";
import { flag, isPlain } from "./flags.ts";
import { inSeries } from "./series.ts";

export type Source = "Swapfish" | "Noto Emoji" | "OpenMoji" | "flag-icons";

/** How much of a part's lost line width is given back: all of it would clog its details. */
const MADE_UP = 0.55;

export function assemble(name: string, ink: Ink): { svg: string; sources: Set<Source> } {
  const sources = new Set<Source>();

  /** `scale` is a part's size in the whole picture. */
  function picture(name: string, scale?: number): string {
    const weight = (scale ?? 1) ** -MADE_UP;
    const country = name.match(/^flag-(\w\w)$/)?.[1];
    if (country) {
      sources.add(ink === "line" || isPlain(country) ? "OpenMoji" : "flag-icons");
      return withParts(flag(country, ink), scale);
    }
    const own = (ink === "line" && readIfThere(`drawings/line/${name}.svg`)) || (drawn(name) ?? inSeries(name, ink));
    sources.add(own ? "Swapfish" : ink === "color" ? "Noto Emoji" : "OpenMoji");
    if (own) return withParts(lettered(ink === "line" ? outline(own, weight) : own, ink), scale);
    if (ink === "color") return noto(name);
    return scale ? openMojiPart(name, weight) : openMoji(name);
  }

  function withParts(drawing: string, scale = 1): string {
    return drawing.replace(/<use href="([\w-]*)"[^>]*\/>/g, (use, part: string) => {
      if (!part) return "";
      const [x, y, width] = ["x", "y", "width"].map((each) => attribute(use, each));
      return picture(part, (scale * Number(width)) / 128)
        .replace(/<title>.*?<\/title>/, "")
        .replace(/<svg[^>]*>/, (root) => {
          // A part must not inherit our sheet's paint.
          const paint = attribute(root, "fill") ? "" : ' fill="#000"';
          const rest = root.slice("<svg".length).replace(/ (xmlns|width|height)="[^"]*"/g, "");
          return `<svg x="${x}" y="${y}" width="${width}" height="${width}"${paint}${rest}`;
        });
    });
  }

  return { svg: picture(name), sources };
}
