import { classes } from "./classes";
import formStyles from "./forms.module.css";

export function Check({
  label,
  checked,
  onChange,
  class: kind,
}: {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
  class?: string;
}) {
  return (
    <label class={classes(formStyles.checkbox, kind)}>
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

/** The ticked items, after one box has changed. */
export const toggled = <T,>(items: T[], item: T, on: boolean) => [
  ...items.filter((each) => each !== item),
  ...(on ? [item] : []),
];
