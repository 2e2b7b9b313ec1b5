import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../messages";
import { Icon } from "./Picture";

interface OptionProps {
  chosen: boolean;
  onClick: () => void;
  class?: string;
  children: ComponentChildren;
}

export function Option({ chosen, onClick, class: kind, children }: OptionProps) {
  return (
    <button type="button" class={kind ? `option ${kind}` : "option"} aria-pressed={chosen} onClick={onClick}>
      {children}
      {chosen && (
        <span class="tick">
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
  class?: string;
}

export function Choice<T>({ label, options, value, onChange, show = String, class: kind = "pills" }: ChoiceProps<T>) {
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class={kind}>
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
}

/** Japanese keyboards type full-width digits. */
export const numberIn = (typed: string) => Number.parseInt(typed.normalize("NFKC"), 10);

export function Stepper({ label, value, limits: [least, most], onChange }: StepperProps) {
  const [typing, setTyping] = useState<string | null>(null);

  function set(wanted: number) {
    setTyping(null);
    onChange(Math.max(least, Math.min(most, wanted)));
  }

  return (
    <div class="stepper">
      <span>{label}</span>
      <button
        type="button"
        class="round"
        aria-label={t("common.less", { what: label })}
        disabled={value <= least}
        onClick={() => set(value - 1)}
      >
        <Icon name="minus" />
      </button>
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
      <button
        type="button"
        class="round"
        aria-label={t("common.more", { what: label })}
        disabled={value >= most}
        onClick={() => set(value + 1)}
      >
        <Icon name="plus" />
      </button>
    </div>
  );
}

const HOLD = 1200;

/** A button that stray taps cannot press. A keyboard or a screen reader presses it at once. */
export function HoldButton({ label, onHeld }: { label: string; onHeld: () => void }) {
  const [grip, setGrip] = useState<"none" | "holding" | "slipped">("none");
  const letGo = () => setGrip((old) => (old === "holding" ? "slipped" : old));

  useEffect(() => {
    if (grip !== "holding") return;
    const timer = setTimeout(onHeld, HOLD);
    return () => clearTimeout(timer);
  }, [grip]);

  return (
    <div>
      <button
        type="button"
        class={`button wide hold ${grip}`}
        style={{ "--hold": `${HOLD}ms` }}
        onPointerDown={() => setGrip("holding")}
        onPointerUp={letGo}
        onPointerLeave={letGo}
        onPointerCancel={letGo}
        onContextMenu={(event) => event.preventDefault()}
        onClick={(event) => event.detail === 0 && onHeld()}
      >
        <span>{label}</span>
      </button>
      <p class="note" role="status">
        {grip === "slipped" && t("common.menu.keepHolding")}
      </p>
    </div>
  );
}

export function HomeButton() {
  return (
    <a class="round" href="#/" aria-label={t("common.home")}>
      <Icon name="home" />
    </a>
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
