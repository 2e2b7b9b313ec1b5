import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend";
import { HOME_GROUP } from "../../backend/children";
import { useCall } from "../../backend/useCall";
import { useOpenClasses } from "../../backend/useOpenClasses";
import { language, t } from "../../messages";
import { consoleAddress, groupAddress, PROGRESS, reportAddress } from "../../ui/addresses";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { groupName, NewGroup } from "../../ui/GroupChoice";
import { Page, Panel } from "../../ui/Page";
import { Icon } from "../../ui/Picture";
import { spacedCode } from "../../ui/spacedCode";
import { useJob } from "../../ui/useJob";
import { Warning } from "../../ui/Warning";
import { Members } from "./Members";
import { ParentPages } from "./ParentPages";
import { ReportView } from "./ReportView";
import formStyles from "../../ui/forms.module.css";
import pageStyles from "../../ui/Page.module.css";
import styles from "./ProgressPages.module.css";

// In milliseconds. Another device is told of no change, and the lesson may go on or be deleted.
const REPORT_KEPT = 10_000;

const when = (time: number) =>
  new Date(time).toLocaleString(language, { month: "long", day: "numeric", hour: "numeric", minute: "2-digit" });

export function ProgressPages({ route }: { route: string }) {
  const [, , page, id = ""] = route.split("/");
  if (page === "group") return <GroupPage key={id} id={id} />;
  if (page === "parents") return <ParentPages key={id} id={id} />;
  return page === "room" ? <RoomPage key={id} code={id} /> : <Groups />;
}

function Groups() {
  const { answer: groups, problem } = useCall("groups", {});
  const [name, setName] = useState("");
  const rooms = useOpenClasses();
  return (
    <Page title={t("progress.title")} back="#/">
      <Warning problem={problem} />
      {rooms.length > 0 && (
        <Panel title={t("progress.lessons")}>
          <div class={pageStyles.actions}>
            {rooms.map(({ code, played_at }) => (
              <Button key={code} href={reportAddress(code)}>
                <Icon name="chart" />
                {`${when(played_at)} · ${spacedCode(code)}`}
              </Button>
            ))}
          </div>
        </Panel>
      )}
      <Panel title={t("progress.groups")}>
        <p>{t("progress.about")}</p>
        <div class={pageStyles.actions}>
          {groups?.map((group) => (
            <Button key={group.id} primary={group.id === HOME_GROUP} href={groupAddress(group.id)}>
              <Icon name="chart" />
              <bdi>{groupName(group)}</bdi>
            </Button>
          ))}
        </div>
        <NewGroup name={name} setName={setName} onMade={(id) => location.assign(groupAddress(id))} />
      </Panel>
    </Page>
  );
}

function GroupPage({ id }: { id: string }) {
  const { answer, problem, refresh } = useCall("group-report", { id });
  // The list of children is read afresh once the report has saved their groups.
  const [regrouped, setRegrouped] = useState(0);
  function onChanged() {
    setRegrouped((times) => times + 1);
    refresh();
  }
  return (
    <Page title={answer ? groupName(answer.group) : t("progress.title")} back={PROGRESS}>
      <Warning problem={problem} />
      {!answer && !problem && <p role="status">{t("teacher.working")}</p>}
      {answer && <ReportView report={answer.report} saved={{ group: answer.group, onChanged }} />}
      {answer && <Members key={regrouped} saved={answer.group} onSaved={refresh} />}
    </Page>
  );
}

function RoomPage({ code }: { code: string }) {
  const [visit, setVisit] = useState<number | null>(null);
  const { answer, problem, refresh } = useCall("room-report", { code, visit });
  useEffect(() => {
    const timer = setInterval(() => document.hidden || refresh(), REPORT_KEPT);
    return () => clearInterval(timer);
  }, []);
  const counting = useJob();
  // The choice shows until the report has been read again.
  const [chosen, setChosen] = useState<{ answer: unknown; group: string | null } | null>(null);
  const counted = chosen && chosen.answer === answer && !counting.problem ? chosen.group : answer?.group?.id;

  async function countToward(group: string | null) {
    if (!answer) return;
    setChosen({ answer, group });
    await backend.call("count-lesson", { code, visit: answer.visit, group });
    refresh();
  }

  return (
    <Page
      title={answer?.group ? `${t("progress.title")} · ${groupName(answer.group)}` : t("progress.title")}
      back={consoleAddress(code)}
    >
      <Warning problem={problem ?? counting.problem} />
      {!answer && !problem && <p role="status">{t("teacher.working")}</p>}
      {answer && answer.visits.length > 0 && (
        <div class={styles.visit}>
          <label class={formStyles.entry}>
            {t("progress.lesson")}
            <select value={answer.visit} onChange={(event) => setVisit(Number(event.currentTarget.value))}>
              {answer.visits.map((time, number) => (
                <option key={number} value={number}>
                  {when(time)}
                </option>
              ))}
            </select>
          </label>
          {answer.choices.length > 0 && (
            <label class={classes(formStyles.entry, pageStyles.unprinted)}>
              {t("progress.countToward")}
              <select
                value={counted ?? ""}
                disabled={counting.busy}
                onChange={({ currentTarget: { value } }) => counting.run(() => countToward(value || null))}
              >
                <option value="">{t("progress.noGroup")}</option>
                {answer.choices.map((group) => (
                  <option key={group.id} value={group.id}>
                    {groupName(group)}
                  </option>
                ))}
              </select>
            </label>
          )}
          {answer.group && answer.own && (
            <Button class={pageStyles.unprinted} href={groupAddress(answer.group.id)}>
              <Icon name="chart" />
              {t("progress.overTime", { group: groupName(answer.group) })}
            </Button>
          )}
        </div>
      )}
      {answer && <ReportView report={answer.report} />}
    </Page>
  );
}
