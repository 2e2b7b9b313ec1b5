/** How a pond looks. The same sum is always the same fish, and nothing that has come ever leaves. */

/** Each comes to live in the pond at so many fish. */
const FRIENDS = [
  [10, "snail"],
  [25, "duck"],
  [50, "turtle"],
  [100, "crab"],
  [200, "swan"],
  [350, "octopus"],
  [500, "flamingo"],
  [750, "seal"],
  [1000, "dolphin"],
  [1500, "whale"],
  [2000, "dragon"],
] as const;

const COLORS = [
  ["#ffb347", "#f07c1e"],
  ["#ff9ebb", "#e85d8a"],
  ["#ffe066", "#e9ab17"],
  ["#b9a4ff", "#8464e0"],
  ["#8fe3a0", "#3fae66"],
  ["#ff9a85", "#e5573f"],
  ["#f4fbff", "#5b9be6"],
] as const;

export const SHAPES = 3;
const MOST_MINNOWS = 70;

export const inOrder = (terms: readonly number[]) => [...terms].sort((one, other) => other - one);

/** The shape goes by the total, and the colors by the terms. */
export function lookOf(terms: readonly number[]) {
  const total = terms.reduce((sum, term) => sum + term, 0);
  const [greatest = 0] = inOrder(terms);
  const [body, fins] = COLORS[Math.abs(greatest + 3 * terms.length) % COLORS.length] ?? COLORS[0];
  return { shape: Math.abs(total) % SHAPES, body, fins };
}

/** "7+3" or "9+8−2". */
export const markOf = (terms: readonly number[]) => inOrder(terms).join("+").replace(/\+?-/g, "−");

export const friendsOf = (fish: number) => FRIENDS.filter(([from]) => fish >= from).map(([, animal]) => animal);

/** The older fish swim deep, as shadows: one each at first, and then ever fewer, so that the water never fills. */
export const minnowsFor = (older: number) =>
  Math.min(older, MOST_MINNOWS, Math.round(MOST_MINNOWS * Math.log1p(older / 8) * 0.18));
