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
    <label class="button file">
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
