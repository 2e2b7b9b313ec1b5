/** A child's taps in a pause. The room has already made the move, so all that it needs to hear is "go on". */
import { useEffect, useState } from "preact/hooks";
import type { GoFishScreen } from "../../backend/protocol";
import type { Send } from "../../backend/useRoom";
import { t } from "../../messages";
import { type Held, keyed } from "../../ui/Hand";
import type { ViewOf } from "../../ui/useStage";
import { sound } from "../../ui/voice";

/** In beats: how long a question stands before it is answered for a child whose hand is covered. */
const QUESTION = 1.1;

export type Reply = ReturnType<typeof useReply>;

export function useReply(view: ViewOf<GoFishScreen>, seat: number, current: boolean, nudged: boolean, send: Send) {
  const { pause, guide, table } = view.screen;
  const value = pause?.action === "answer" ? pause.value : null;
  const wanted = keyed(table.hand).find(({ card }) => card === value);
  const [slip, setSlip] = useState({ at: -1, denied: false });
  const slips = slip.at === view.event_count;
  const helping = value !== null && (slips || nudged || guide !== null);

  function answer(right: boolean, denied: boolean) {
    if (!current) return;
    if (right) return void send({ kind: "proceed", seat });
    sound("oops");
    setSlip({ at: view.event_count, denied });
  }

  function advice(asked: number) {
    if (!wanted) return t("table.lacking", { value: asked });
    return t(slips && slip.denied ? "table.lookAgain" : "table.give", { value: asked });
  }

  return {
    slips,
    advice: helping ? advice(value) : null,
    lit: helping && wanted ? [wanted.key] : [],
    fish: () => answer(true, false),
    give: ({ card }: Held<number>) => answer(card === value, false),
    deny: () => answer(!wanted, true),
  };
}

/** A shared device is not passed round for one tap, nor reached across, so it ends a hidden hand's pause itself. */
export function useProceedingUnseen({ screen, beat, event_count }: ViewOf<GoFishScreen>, current: boolean, send: Send) {
  const { pause, held, table } = screen;
  const seat = current && pause && pause.seat !== table.seat && held.includes(pause.seat) ? pause.seat : null;
  // A command can be lost, and nobody would know to tap again.
  const [tries, setTries] = useState(0);
  useEffect(() => {
    if (seat === null) return;
    const proceed = () => send({ kind: "proceed", seat }).then(() => setTries(tries + 1));
    const timer = setTimeout(proceed, QUESTION * beat);
    return () => clearTimeout(timer);
  }, [seat, pause?.action, event_count, tries]);
}
