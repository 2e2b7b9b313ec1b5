import type { TradingPlan } from "../../../backend/protocol";
import type { PaperRun } from "../../shared/lesson";

export type TradingRun = PaperRun & { plan: TradingPlan };

export const isTrading = (run: PaperRun): run is TradingRun => run.plan.kind === "trading";
