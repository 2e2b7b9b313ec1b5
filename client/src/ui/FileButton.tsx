import { classes } from "./classes";
import buttonStyles from "./Button.module.css";
import styles from "./FileButton.module.css";

export function FileButton({
  label,
  accept,
  onFile,
}: {
  label: string;
  accept?: string;
  onFile: (file: File) => void;
}) {
  return (
    <label class={classes(buttonStyles.button, styles.file)}>
      {label}
      <input
        type="file"
        accept={accept}
        onChange={({ currentTarget: field }) => {
          const file = field.files?.[0];
          if (file) onFile(file);
          field.value = ""; // so that the same file, mended, can be chosen again
        }}
      />
    </label>
  );
}
