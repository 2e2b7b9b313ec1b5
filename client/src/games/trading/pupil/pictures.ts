/** Every picture is fetched before the game begins, and held in memory, since the network may not last. */
import type { OrnamentName } from "../../../ui/ornaments";
import { SIGNS } from "./codes";
import type { Link } from "./link";

const ORNAMENTS: OrnamentName[] = [
  "bell",
  "blowfish",
  "eyes",
  "glowing-star",
  "raised-hand",
  "speech-balloon",
  "thumbs-up",
];

const held = new Map<string, { blob: Blob; address: string }>();

const sourceOf = (name: string) => new URL(`../pictures/${name}.svg`, location.href).href;

/** Stands in for the backend's, in this page's build. */
export const usePictureAddress = (name: string) => held.get(name)?.address ?? sourceOf(name);

export const heldPictures = () => Array.from(held, ([name, { blob }]) => [sourceOf(name), blob] as const);

/** Whether the site has it. Rejects if the site cannot be reached. */
async function hold(name: string): Promise<boolean> {
  if (held.has(name)) return true;
  const response = await fetch(sourceOf(name));
  // Some hosts answer with their home page for a file that they lack.
  if (response.status === 404 || response.headers.get("Content-Type")?.startsWith("text/html")) return false;
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  const blob = new Blob([await response.arrayBuffer()], { type: "image/svg+xml" });
  held.set(name, { blob, address: URL.createObjectURL(blob) });
  return true;
}

/** A card whose picture the site lacks becomes a text card. Rejects if anything else is missing. */
export async function withPictures(link: Link): Promise<Link> {
  const own: string[] = [...SIGNS, ...ORNAMENTS];
  const names = new Set([...own, ...link.cards.flatMap(({ picture }) => picture ?? [])]);
  const font = document.fonts.load("700 1em Andika").catch(() => undefined);
  await Promise.all([...Array.from(names, hold), font]);
  if (!own.every((name) => held.has(name))) throw new Error("the site has no pictures");
  const cards = link.cards.map((card) => (held.has(card.picture ?? "") ? card : { ...card, picture: null }));
  return { ...link, cards };
}
