/** What a shared link opens: something to play at once, or something to look at and then keep. */
import { useState } from "preact/hooks";
import { backend } from "../../backend";
import { announceChange } from "../../backend/changes";
import { localProblem, UNREACHABLE } from "../../backend/problems";
import { LONGEST_LINK, type OpenedLink, type SharedLesson } from "../../backend/protocol";
import { useCall } from "../../backend/useCall";
import { gameOf } from "../../games/registry";
import { t } from "../../messages";
import { lessonPage, MY_LESSONS } from "../../ui/addresses";
import { Button } from "../../ui/Button";
import { Notice } from "../../ui/Notice";
import { Page, Panel } from "../../ui/Page";
import { Icon } from "../../ui/Picture";
import { useJob } from "../../ui/useJob";
import { Warning } from "../../ui/Warning";
import pageStyles from "../../ui/Page.module.css";

const MOST_LISTED = 40;

export function OpenLink({ text }: { text: string }) {
  return text.length > LONGEST_LINK ? <Notice problem={localProblem("overlong-link")} /> : <Opened text={text} />;
}

function Opened({ text }: { text: string }) {
  const { answer, problem, refresh } = useCall("open-link", { text, keep: false });
  const [keptAs, setKeptAs] = useState<string | null>(null);
  if (!answer)
    return (
      <Notice problem={problem}>
        {problem?.code === UNREACHABLE.code && (
          <Button primary onClick={refresh}>
            {t("sharing.open.again")}
          </Button>
        )}
      </Notice>
    );

  async function keep() {
    const { kept_as } = await backend.call("open-link", { text, keep: true });
    announceChange();
    setKeptAs(kept_as);
    return kept_as;
  }

  const { shared } = answer;
  if (shared.kind === "lesson") return <LessonOffer opened={answer} lesson={shared} keep={keep} />;
  const { SharedScreen } = gameOf({ kind: shared.kind === "words" ? "trading" : "go-fish" });
  return (
    <SharedScreen shared={shared}>
      {shared.kind === "house-rules" && <KeepRules keptAs={keptAs ?? answer.kept_as} keep={keep} />}
    </SharedScreen>
  );
}

type Keep = () => Promise<string | null>;

function LessonOffer({ opened, lesson: { settings }, keep }: { opened: OpenedLink; lesson: SharedLesson; keep: Keep }) {
  const { text, planning } = gameOf(settings.game);
  const { busy, problem, run } = useJob();
  const words = opened.words.slice(0, MOST_LISTED).map(({ word }) => word);
  const more = opened.words.length - words.length;
  const open = () => keep().then((id) => id && location.replace(lessonPage(id)));
  return (
    <Page title={t("sharing.open.lesson")} back={MY_LESSONS}>
      <Panel title={settings.name || planning.titleOf(settings.game)}>
        <planning.Face game={settings.game} sample={opened.words} />
        <p>{text().name}</p>
        {words.length > 0 && (
          <p>
            <bdi>{more > 0 ? t("teacher.someWordsAndMore", { words, more }) : t("teacher.someWords", { words })}</bdi>
          </p>
        )}
        <p role="status">{t(opened.kept_as ? "sharing.open.alreadyHere" : "sharing.open.ownCopy")}</p>
        <Warning problem={problem} />
        <div class={pageStyles.actions}>
          <Button primary aria-busy={busy} onClick={() => run(open)}>
            <Icon name={opened.kept_as ? "next" : "plus"} />
            {t(opened.kept_as ? "sharing.open.toCopy" : "sharing.open.add")}
          </Button>
        </div>
      </Panel>
    </Page>
  );
}

function KeepRules({ keptAs, keep }: { keptAs: string | null; keep: Keep }) {
  const { problem, run } = useJob();
  if (keptAs) return <p role="status">{t("sharing.open.rulesKept", { name: keptAs })}</p>;
  return (
    <>
      <Button wide quiet onClick={() => run(keep)}>
        <Icon name="save" />
        {t("sharing.open.keepRules")}
      </Button>
      <Warning problem={problem} />
    </>
  );
}
