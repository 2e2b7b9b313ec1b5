import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../messages";
import { Button, RoundButton } from "./Button";
import { classes } from "./classes";
import { Icon } from "./Picture";
import styles from "./controls.module.css";
import formStyles from "./forms.module.css";
import textStyles from "./text.module.css";

interface OptionProps {
  chosen: boolean;
  onClick: () => void;
  class?: string;
  children: ComponentChildren;
}

export function Option({ chosen, onClick, class: kind, children }: OptionProps) {
  return (
    <button type="button" class={classes(formStyles.option, kind)} aria-pressed={chosen} onClick={onClick}>
      {children}
      {chosen && (
        <span class={formStyles.tick}>
          <Icon name="check" />
        </span>
      )}
    </button>
  );
}

interface ChoiceProps<T> {
  label: string;
  options: readonly T[];
  value: T;
  onChange: (value: T) => void;
  show?: (option: T) => ComponentChildren;
  /** Lays out the options, which are its child buttons, in place of one row of equal pills. */
  class?: string;
}

export function Choice<T>({ label, options, value, onChange, show = String, class: kind }: ChoiceProps<T>) {
  return (
    <fieldset class={formStyles.field}>
      <legend>{label}</legend>
      <div class={kind ?? formStyles.pills}>
        {options.map((option) => (
          <Option key={option} chosen={option === value} onClick={() => onChange(option)}>
            {show(option)}
          </Option>
        ))}
      </div>
    </fieldset>
  );
}

export function Switch(props: { label: string; value: boolean; onChange: (value: boolean) => void }) {
  return <Choice {...props} options={[false, true]} show={(on) => (on ? t("common.on") : t("common.off"))} />;
}

interface StepperProps {
  label: string;
  value: number;
  limits: readonly [number, number];
  onChange: (value: number) => void;
  class?: string;
}

/** Japanese keyboards type full-width digits. */
export const numberIn = (typed: string) => Number.parseInt(typed.normalize("NFKC"), 10);

export function Stepper({ label, value, limits: [least, most], onChange, class: kind }: StepperProps) {
  const [typing, setTyping] = useState<string | null>(null);

  function set(wanted: number) {
    setTyping(null);
    onChange(Math.max(least, Math.min(most, wanted)));
  }

  return (
    <div class={classes(styles.stepper, kind)}>
      <span>{label}</span>
      <RoundButton
        class={styles.round}
        aria-label={t("common.less", { what: label })}
        disabled={value <= least}
        onClick={() => set(value - 1)}
      >
        <Icon name="minus" />
      </RoundButton>
      <input
        inputMode="numeric"
        aria-label={label}
        value={typing ?? value}
        onInput={({ currentTarget: field }) => {
          setTyping(field.value);
          // At once, because Safari does not leave a field when a button is tapped.
          const typed = numberIn(field.value);
          if (typed >= least && typed <= most) onChange(typed);
        }}
        onBlur={() => {
          const typed = numberIn(typing ?? "");
          if (typed < least || typed > most) set(typed);
          setTyping(null);
        }}
      />
      <RoundButton
        class={styles.round}
        aria-label={t("common.more", { what: label })}
        disabled={value >= most}
        onClick={() => set(value + 1)}
      >
        <Icon name="plus" />
      </RoundButton>
    </div>
  );
}

const HOLD = 1200;

/** A button that stray taps cannot press. A keyboard or a screen reader presses it at once. */
export function HoldButton({ label, onHeld, class: kind }: { label: string; onHeld: () => void; class?: string }) {
  const [grip, setGrip] = useState<"none" | "holding" | "slipped">("none");
  const letGo = () => setGrip((old) => (old === "holding" ? "slipped" : old));

  useEffect(() => {
    if (grip !== "holding") return;
    const timer = setTimeout(onHeld, HOLD);
    return () => clearTimeout(timer);
  }, [grip]);

  return (
    <div>
      <Button
        wide
        class={classes(styles.hold, grip === "holding" && styles.holding, kind)}
        style={{ "--hold": `${HOLD}ms` }}
        onPointerDown={() => setGrip("holding")}
        onPointerUp={letGo}
        onPointerLeave={letGo}
        onPointerCancel={letGo}
        onContextMenu={(event) => event.preventDefault()}
        onClick={(event) => event.detail === 0 && onHeld()}
      >
        <span>{label}</span>
      </Button>
      <p class={textStyles.note} role="status">
        {grip === "slipped" && t("common.menu.keepHolding")}
      </p>
    </div>
  );
}

export function HomeButton() {
  return (
    <RoundButton href="#/" aria-label={t("common.home")}>
      <Icon name="home" />
    </RoundButton>
  );
}

/** True once a new screen has been up long enough that a tap was meant for it, and not for the one before. */
export function useSettled(delay = 500): boolean {
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), delay);
    return () => clearTimeout(timer);
  }, [delay]);
  return settled;
}
