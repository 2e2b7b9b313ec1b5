import type { LeadView, PupilRow, TradingScreen } from "../../backend/protocol";

/** `dealt` is a market whose values can be read, but which has not opened. */
export type Stage = "gathering" | "dealt" | "playing" | "over";

export const marketOf = ({ market }: LeadView): TradingScreen | null =>
  market?.screen.kind === "trading" ? market.screen : null;

export function stageOf(view: LeadView): Stage {
  const market = marketOf(view);
  if (market) return view.market?.over ? "over" : market.closes_at === null ? "dealt" : "playing";
  if (view.tables.every(({ stage }) => stage === "waiting")) return "gathering";
  return view.switches.playing ? "playing" : "over";
}

export const presentIn = (view: LeadView) => view.pupils.filter(({ removed }) => !removed);

export const isOffline = (pupil: PupilRow) => !pupil.online && !pupil.removed && !pupil.player.bot;

export const hasNotTraded = (view: LeadView, pupil: PupilRow) =>
  typeof marketOf(view)?.closes_at === "number" && pupil.seated && !pupil.removed && pupil.swaps === 0;

export function timeOf(view: LeadView, clock: number) {
  const market = marketOf(view);
  if (!market) return undefined;
  const total = market.minutes * 60_000;
  const left = market.closes_at === null ? total : Math.max(0, market.closes_at - clock);
  return { left, total: Math.max(total, left), paused: view.switches.frozen };
}
