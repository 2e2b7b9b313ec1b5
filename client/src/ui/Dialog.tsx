import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../messages";
import { RoundButton } from "./Button";
import { Icon } from "./Picture";
import { useSecondTap } from "./useSecondTap";
import styles from "./Dialog.module.css";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** Safari 14 has no `<dialog>`, so this keeps the focus inside by hand. */
export function Dialog({ title, onClose, children }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const dropSecondTap = useSecondTap();

  useEffect(() => {
    const opener = document.activeElement;
    box.current?.focus();
    return () => (opener instanceof HTMLElement ? opener.focus() : undefined);
  }, []);

  // The button that had the focus may have gone, and the keys would then go to the page behind.
  useEffect(() => {
    const onEscape = (event: KeyboardEvent) => event.target === document.body && event.key === "Escape" && onClose();
    document.addEventListener("keydown", onEscape);
    return () => document.removeEventListener("keydown", onEscape);
  });

  function onKeyDown(event: KeyboardEvent) {
    // A dialog that this one has opened handles its own keys.
    if (event.target instanceof Element && event.target.closest("[role=dialog]") !== box.current) return;
    if (event.key === "Escape") onClose();
    if (event.key !== "Tab") return;
    const stops = Array.from(
      box.current?.querySelectorAll<HTMLElement>("a[href], :is(button, input, select, textarea):enabled, summary") ??
        [],
    );
    const [first, last] = [stops[0], stops[stops.length - 1]];
    if (event.shiftKey ? event.target === first || event.target === box.current : event.target === last) {
      event.preventDefault();
      (event.shiftKey ? last : first)?.focus();
    }
  }

  return (
    <div class={styles.backdrop} onClickCapture={dropSecondTap}>
      <div
        class={styles.dialog}
        role="dialog"
        aria-modal="true"
        aria-label={title}
        tabIndex={-1}
        ref={box}
        onKeyDown={onKeyDown}
      >
        <div class={styles.dialogHead}>
          <h2>{title}</h2>
          <RoundButton class={styles.round} aria-label={t("common.close")} onClick={onClose}>
            <Icon name="close" />
          </RoundButton>
        </div>
        {children}
      </div>
    </div>
  );
}
