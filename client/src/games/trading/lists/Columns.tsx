import type { Layout, Listing } from "../../../backend/protocol";
import { t } from "../../../messages";
import { Check } from "../../../ui/Check";
import { classes } from "../../../ui/classes";
import { keyed } from "../../../ui/Hand";
import formStyles from "../../../ui/forms.module.css";
import styles from "./Columns.module.css";

const ROWS_SHOWN = 3;
const ROLES: Column[] = ["word", "hint", "copies", "spoken", "skip"];

type Column = Layout["columns"][number];

interface Props {
  listing: Listing;
  layout: Layout;
  onLayout: (layout: Layout) => void;
  onSheet: (sheet: string) => void;
}

/** How a list was read, and the way to read it otherwise. */
export function Columns({ listing, layout, onLayout, onSheet }: Props) {
  const { sample, sheets, sheet } = listing;

  /** The column that had the role takes this one's old role, so one choice swaps two columns. */
  function assign(place: number, role: Column) {
    const old = layout.columns[place] ?? "skip";
    onLayout({
      ...layout,
      columns: layout.columns.map((each, at) => (at === place ? role : each === role && role !== "skip" ? old : each)),
    });
  }

  return (
    <div>
      {sheets.length > 1 && (
        <label class={formStyles.entry}>
          {t("teacher.editor.sheet")}
          <select value={sheet ?? ""} onChange={(event) => onSheet(event.currentTarget.value)}>
            {sheets.map((name) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      <details>
        <summary>
          {t("teacher.editor.columns", { roles: layout.columns.map((role) => t(`teacher.editor.roles.${role}`)) })}
        </summary>
        <div class={styles.sample}>
          <table>
            <thead>
              <tr>
                {keyed(layout.columns.map(() => "")).map(({ key }, place) => (
                  <th key={key}>
                    <select
                      aria-label={t("teacher.editor.column", { place: place + 1 })}
                      value={layout.columns[place]}
                      onChange={(event) => assign(place, event.currentTarget.value as Column)}
                    >
                      {ROLES.map((role) => (
                        <option key={role} value={role}>
                          {t(`teacher.editor.roles.${role}`)}
                        </option>
                      ))}
                    </select>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {keyed(sample.slice(0, ROWS_SHOWN).map(String)).map(({ key }, row) => (
                <tr key={key} class={classes(layout.header && row === 0 && styles.heading)}>
                  {keyed(sample[row] ?? []).map((cell) => (
                    <td key={cell.key} dir="auto">
                      {cell.card}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
        <Check
          label={t("teacher.editor.header")}
          checked={layout.header}
          onChange={(header) => onLayout({ ...layout, header })}
        />
      </details>
    </div>
  );
}
