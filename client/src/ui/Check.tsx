export function Check({
  label,
  checked,
  onChange,
}: {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}) {
  return (
    <label class="tickbox">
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
