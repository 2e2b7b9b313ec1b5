import { useState } from "preact/hooks";
import { backend } from "../../backend";
import type { Group, SuggestedGroup } from "../../backend/protocol";
import { t } from "../../messages";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { classes } from "../../ui/classes";
import { Panel } from "../../ui/Page";
import { Animal, Icon } from "../../ui/Picture";
import { useJob } from "../../ui/useJob";
import { Warning } from "../../ui/Warning";
import { unbroken } from "./facts";
import pageStyles from "../../ui/Page.module.css";
import styles from "./ReportView.module.css";

/** The family or class that a whole report is about. */
export interface Saved {
  group: Group;
  onChanged: () => void;
}

export function SuggestedGroups({
  groups,
  named,
  saved,
}: {
  groups: SuggestedGroup[];
  named: (animal: string) => string;
  saved?: Saved;
}) {
  return (
    <Panel title={t("report.groups.title")} class={styles.panel}>
      <ol class={styles.groups}>
        {groups.map(({ purpose, animals, facts }, place) => (
          <li key={animals[0]}>
            <h3>{t("report.groups.numbered", { number: place + 1 })}</h3>
            <p>{t(`report.groups.purposes.${purpose}`, { facts: facts.map(unbroken).join(", ") })}</p>
            {animals.map((animal) => (
              <p key={animal}>
                <Animal animal={animal} /> <bdi>{named(animal)}</bdi>
              </p>
            ))}
          </li>
        ))}
      </ol>
      {saved && <SaveGroups groups={groups} {...saved} />}
    </Panel>
  );
}

function SaveGroups({ groups, group, onChanged }: { groups: SuggestedGroup[] } & Saved) {
  const { busy, problem, run } = useJob();
  const [asking, setAsking] = useState(false);
  const tableOf = (animal: string) => group.members.find((member) => member.animal === animal)?.table ?? null;
  const moves = groups
    .flatMap(({ animals }, place) => animals.map((animal) => ({ animal, table: place + 1 })))
    .filter(({ animal, table }) => tableOf(animal) !== table);

  function save() {
    setAsking(false);
    const members = group.members.map((member) => ({
      ...member,
      ...moves.find(({ animal }) => animal === member.animal),
    }));
    run(() => backend.call("keep-group", { ...group, members }).then(onChanged));
  }

  if (moves.length === 0) return <p role="status">{t("report.groups.saved")}</p>;
  const replacing = moves.some(({ animal }) => tableOf(animal) !== null);
  return (
    <div class={classes(pageStyles.actions, pageStyles.unprinted)}>
      <Button disabled={busy} onClick={replacing ? () => setAsking(true) : save}>
        <Icon name="save" />
        {t("report.groups.save")}
      </Button>
      <Warning problem={problem} />
      {asking && (
        <Confirm
          question={t("report.groups.replaceQuestion")}
          yes={t("report.groups.replace")}
          no={t("report.groups.keep")}
          onYes={save}
          onNo={() => setAsking(false)}
        />
      )}
    </div>
  );
}
