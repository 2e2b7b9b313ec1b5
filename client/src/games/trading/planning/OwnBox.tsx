import { useState } from "preact/hooks";
import type { Word } from "../../../backend/protocol";
import { t } from "../../../messages";
import { Button } from "../../../ui/Button";
import { Stepper } from "../../../ui/controls";
import { Dialog } from "../../../ui/Dialog";
import type { Props } from "./Cards";
import pageStyles from "../../../ui/Page.module.css";

export const MOST_COPIES = 100;

/** Counting the cards that a school already has, or that are left of a kit. */
export function OwnBox({ view, plan, change, onClose }: Props & { onClose: () => void }) {
  const [stacks, setStacks] = useState(() => {
    const boxed = new Set(plan.box.map(({ word }) => word));
    return [...plan.box, ...plan.words.filter(({ word }) => !boxed.has(word)).map((each) => ({ ...each, copies: 0 }))];
  });
  const counted = stacks.filter(({ copies }) => copies);

  function keep(cards: Word[] | null) {
    change({ kind: "box", cards });
    onClose();
  }

  return (
    <Dialog title={t("planning.box.title")} onClose={onClose}>
      <p>{t("planning.box.about")}</p>
      {stacks.map((stack) => (
        <Stepper
          key={stack.word}
          label={stack.word}
          value={stack.copies ?? 0}
          limits={[0, MOST_COPIES]}
          onChange={(copies) => setStacks(stacks.map((each) => (each === stack ? { ...each, copies } : each)))}
        />
      ))}
      <div class={pageStyles.actions}>
        <Button primary disabled={counted.length === 0} onClick={() => keep(counted)}>
          {t("planning.box.keep")}
        </Button>
        {view.printed && <Button onClick={() => keep(null)}>{t("planning.box.forget")}</Button>}
      </div>
    </Dialog>
  );
}
