import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend";
import type { LessonKit } from "../../backend/protocol";
import { useSiteStatus } from "../../backend/site";
import { useCall } from "../../backend/useCall";
import { gameOf } from "../../games/registry";
import type { KitPart } from "../../games/shared/planning";
import { LANGUAGES, type Language, language, t } from "../../messages";
import { Button } from "../../ui/Button";
import { Check, toggled } from "../../ui/Check";
import { Choice } from "../../ui/controls";
import { download } from "../../ui/download";
import { Icon } from "../../ui/Picture";
import { useJob } from "../../ui/useJob";
import { useRemembered } from "../../ui/useRemembered";
import { Warning } from "../../ui/Warning";
import type { OpenLesson } from "./LessonPage";
import { lessonTitle } from "./titles";
import planningStyles from "../../games/shared/planning.module.css";
import formStyles from "../../ui/forms.module.css";
import styles from "./Printing.module.css";

const SIZES = ["mini", "full"] as const;
const PAPERS = ["a4", "letter"] as const;
const INKS = ["color", "line"] as const;

/** Remembered, so that cards printed later match the first ones. The first option is the default. */
const usePreference = <Option extends string>(name: string, options: readonly [Option, ...Option[]]) =>
  useRemembered<Option>(name, options[0], (kept) => options.find((each) => each === kept));

export function Printing({ view, saved, change, refresh, settled }: OpenLesson) {
  const { parts, lacksCards, needsNoCards } = gameOf(view.settings.game).planning;
  const [cards, setCards] = usePreference("card-size", SIZES);
  const [paper, setPaper] = usePreference("paper", PAPERS);
  const [ink, setInk] = usePreference("ink", INKS);
  const [sheetLanguage, setLanguage] = useState<Language>(language);
  const [backs, setBacks] = useState(false);
  const [ticked, setTicked] = useState(parts.usual);
  const [onlyNew, setOnlyNew] = useState(true);
  const { busy, problem, run } = useJob();
  const { printer } = useSiteStatus();

  const lacking = view.printed && lacksCards(view.plan);
  const usual = parts.usual.filter((part) => part !== "cards" || !needsNoCards?.(view.plan));
  const wanted = [...usual, ...parts.more].filter((part) => ticked.includes(part));
  // New cards have to look like those that they are shuffled with.
  const matched = lacking && onlyNew ? view.printed_as : null;
  const kit: LessonKit = {
    lesson: view.id,
    run: null,
    only_new: lacking && onlyNew,
    title: view.settings.name ? "" : lessonTitle(view.settings),
    options: { parts: wanted, paper, ink, cards, backs, language: sheetLanguage, ...matched },
  };
  const counted = useCall("lesson-sheets", { ...kit, options: { ...kit.options, parts: parts.usual } });
  useEffect(() => {
    if (saved) counted.refresh();
  }, [saved, JSON.stringify([view.plan, view.settings])]);
  const sheets = counted.problem ? undefined : counted.answer?.sheets;
  const total = sheets && wanted.reduce((sum, part) => sum + (sheets[part] ?? 0), 0);
  const printable = wanted.length > 0 && (lacking || !view.plan.problem || !counted.problem);

  async function print() {
    await settled();
    const { file_name } = await backend.call("lesson-sheets", kit);
    download(await backend.lessonKit(kit), file_name);
    refresh();
  }

  const tick = (part: KitPart) => (
    <div key={part} class={styles.part}>
      <Check
        label={t(`teacher.kit.part.${part}`)}
        checked={ticked.includes(part)}
        onChange={(on) => setTicked(toggled(ticked, part, on))}
      />
      {sheets && <small>{t("teacher.kit.sheets", { count: sheets[part] ?? 0 })}</small>}
    </div>
  );

  return (
    <>
      {lacking && (
        <Choice
          label={t("teacher.kit.which")}
          options={[true, false]}
          value={onlyNew}
          onChange={setOnlyNew}
          show={(only) => (only ? t("teacher.kit.onlyNew") : t("teacher.kit.allCards"))}
        />
      )}
      <div>{usual.map(tick)}</div>
      <Warning problem={problem} />
      {printer !== null && (
        <label class={styles.printerLoading}>
          {t("site.fetchingPrinter")}
          <progress value={printer} />
        </label>
      )}
      <Button
        primary={!view.printed || lacking}
        class={styles.download}
        disabled={!printable}
        onClick={() => run(print)}
      >
        <Icon name="save" />
        {busy
          ? t("teacher.working")
          : t(problem?.reason === "printer-not-loaded" ? "site.tryAgain" : "teacher.kit.download")}
      </Button>
      <p class={styles.total} role="status">
        {total !== undefined &&
          [
            t("teacher.kit.sheets", { count: total }),
            t(`teacher.kit.papers.${paper}`),
            t(`teacher.kit.inks.${ink}`),
            t(`teacher.kit.sizes.${kit.options.cards}`),
          ].join(" · ")}
      </p>
      {view.can_undo_print && (
        <button type="button" class={styles.undo} onClick={() => change({ kind: "undo-print" })}>
          {t("teacher.kit.undo")}
        </button>
      )}
      <details class={styles.options}>
        <summary>{t("teacher.kit.options")}</summary>
        <div class={planningStyles.fields}>
          <Choice
            label={t("teacher.kit.size")}
            options={SIZES}
            value={kit.options.cards}
            onChange={setCards}
            show={(each) => t(`teacher.kit.sizes.${each}`)}
          />
          <div class={formStyles.sideBySide}>
            <Choice
              label={t("teacher.kit.paper")}
              options={PAPERS}
              value={paper}
              onChange={setPaper}
              show={(each) => t(`teacher.kit.papers.${each}`)}
            />
            <Choice
              label={t("teacher.kit.ink")}
              options={INKS}
              value={ink}
              onChange={setInk}
              show={(each) => t(`teacher.kit.inks.${each}`)}
            />
          </div>
          <Choice
            label={t("teacher.kit.language")}
            options={Object.keys(LANGUAGES) as Language[]}
            value={sheetLanguage}
            onChange={setLanguage}
            show={(tag) => <span lang={tag}>{LANGUAGES[tag].name}</span>}
          />
          <fieldset class={formStyles.field}>
            <legend>{t("teacher.kit.parts")}</legend>
            {parts.more.map(tick)}
            <Check label={t("teacher.kit.backs")} checked={kit.options.backs} onChange={setBacks} />
          </fieldset>
        </div>
      </details>
    </>
  );
}
