import { useState } from "preact/hooks";
import { backend } from "../../backend";
import type { Layout, Listing, Word } from "../../backend/protocol";
import { explain, t } from "../../messages";
import { Check } from "../../ui/Check";
import { classes } from "../../ui/classes";
import { keyed } from "../../ui/Hand";
import { useJob } from "../../ui/useJob";
import { Warning } from "../../ui/Warning";
import formStyles from "../../ui/forms.module.css";
import pageStyles from "../../ui/Page.module.css";
import textStyles from "../../ui/text.module.css";
import styles from "./Columns.module.css";

const ROWS_SHOWN = 3;
const ROLES: Column[] = ["word", "hint", "copies", "spoken", "skip"];

type Column = Layout["columns"][number];

/** A list as it was pasted or uploaded, kept while the page is open so that it can be read another way. */
export interface Source {
  file: Blob;
  hints: string;
  listing: Listing;
}

export function Columns({ source, onWords }: { source: Source; onWords: (words: Word[]) => void }) {
  const [layout, setLayout] = useState(source.listing.layout);
  const { problem, run } = useJob();
  const { sample, sheets, sheet } = source.listing;
  const notes = source.listing.note_problems.map(explain);

  const reread = (changed: Layout | undefined, from = sheet) =>
    run(async () => {
      if (changed) setLayout(changed);
      const { listing } = await backend.readList(source.file, { hints: source.hints, layout: changed, sheet: from });
      if (!listing) return;
      source.listing = listing;
      setLayout(listing.layout);
      onWords(listing.words);
    });

  /** The column that had the role takes this one's old role, so one choice swaps two columns. */
  function assign(place: number, role: Column) {
    const old = layout.columns[place] ?? "skip";
    reread({
      ...layout,
      columns: layout.columns.map((each, at) => (at === place ? role : each === role && role !== "skip" ? old : each)),
    });
  }

  return (
    <div class={pageStyles.panel}>
      {sheets.length > 1 && (
        <label class={formStyles.entry}>
          {t("teacher.editor.sheet")}
          <select value={sheet ?? ""} onChange={(event) => reread(undefined, event.currentTarget.value)}>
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
                    <td key={cell.key}>{cell.card}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
        <Check
          label={t("teacher.editor.header")}
          checked={layout.header}
          onChange={(header) => reread({ ...layout, header })}
        />
        <small>{t("teacher.editor.rereads")}</small>
      </details>
      <Warning problem={problem} />
      {notes.length > 0 && (
        <ul class={classes(textStyles.warning, styles.notes)} aria-label={t("teacher.editor.notes")}>
          {keyed(notes).map(({ card, key }) => (
            <li key={key}>{card}</li>
          ))}
        </ul>
      )}
    </div>
  );
}
