import { t } from "../../../messages";
import formStyles from "../../../ui/forms.module.css";

const ENCODINGS = [
  "utf-8",
  "cp932",
  "euc_jis_2004",
  "cp1252",
  "mac-roman",
  "cp1250",
  "cp1251",
  "cp949",
  "gb18030",
  "big5hkscs",
] as const;

export function EncodingChoice({ value, onChange }: { value: string; onChange: (encoding: string) => void }) {
  return (
    <label class={formStyles.entry}>
      {t("teacher.editor.encoding")}
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        <option value="">{t("teacher.editor.encodings.guess")}</option>
        {ENCODINGS.map((name) => (
          <option key={name} value={name}>
            {t(`teacher.editor.encodings.${name}`)}
          </option>
        ))}
      </select>
    </label>
  );
}
