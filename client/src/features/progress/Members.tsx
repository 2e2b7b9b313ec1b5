/** The adult's private labels for a saved family or class. */

import { useState } from "preact/hooks";
import { backend } from "../../backend";
import { problemOf } from "../../backend/problems";
import { type Group, LONGEST_LABEL, type Member } from "../../backend/protocol";
import { ALL_ANIMALS } from "../../games/shared/AnimalChoice";
import { animalName, t } from "../../messages";
import { PROGRESS } from "../../ui/addresses";
import { Button } from "../../ui/Button";
import { Check } from "../../ui/Check";
import { Confirm } from "../../ui/Confirm";
import { Choice } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { HOME_GROUP } from "../../ui/GroupChoice";
import { Panel } from "../../ui/Page";
import { Animal, Icon } from "../../ui/Picture";
import { useJob } from "../../ui/useJob";
import { Warning } from "../../ui/Warning";
import formStyles from "../../ui/forms.module.css";
import pageStyles from "../../ui/Page.module.css";
import styles from "./Members.module.css";

export function Members({ saved, onSaved }: { saved: Group; onSaved: () => void }) {
  const [group, setGroup] = useState(saved);
  const [asking, setAsking] = useState<"animal" | "forget" | null>(null);
  const [saving, setSaving] = useState<Promise<unknown>>(Promise.resolve());
  const { problem, run } = useJob();
  const [failure, setFailure] = useState<typeof problem>(null);
  const close = () => setAsking(null);

  /** One after another, so that the last change is the one that stays. */
  function keep(next: Group) {
    setGroup(next);
    const save = () => backend.call("keep-group", next).then(() => setFailure(null));
    setSaving(saving.then(save).then(onSaved, (error) => setFailure(problemOf(error))));
  }

  const edited = (member: Member, changes: Partial<Member>) => ({
    ...group,
    members: group.members.map((each) => (each.animal === member.animal ? { ...each, ...changes } : each)),
  });

  function add(animal: string) {
    keep({ ...group, members: [...group.members, { animal, label: "", hidden: false }] });
    close();
  }

  async function forget() {
    close();
    await saving;
    await backend.call("forget-group", { id: group.id });
    location.replace(PROGRESS);
  }

  return (
    <div class={pageStyles.unprinted}>
      <Panel title={t("progress.whoIsWho")}>
        <p>{t("progress.labelsPrivate")}</p>
        {group.id !== HOME_GROUP && (
          <label class={formStyles.entry}>
            {t("progress.groupName")}
            <input
              maxLength={LONGEST_LABEL}
              value={group.name}
              onInput={(event) => setGroup({ ...group, name: event.currentTarget.value })}
              onChange={(event) => keep({ ...group, name: event.currentTarget.value })}
            />
          </label>
        )}
        <ul class={styles.members}>
          {group.members.map((member) => (
            <li key={member.animal}>
              <Animal animal={member.animal} class={styles.animal} />
              <label class={formStyles.entry}>
                <small>{animalName(member.animal)}</small>
                <input
                  maxLength={LONGEST_LABEL}
                  value={member.label}
                  onInput={(event) => setGroup(edited(member, { label: event.currentTarget.value }))}
                  onChange={(event) => keep(edited(member, { label: event.currentTarget.value }))}
                />
              </label>
              <Check
                label={t("progress.hide")}
                checked={member.hidden}
                onChange={(hidden) => keep(edited(member, { hidden }))}
              />
            </li>
          ))}
        </ul>
        <Warning problem={problem ?? failure} />
        <div class={pageStyles.actions}>
          <Button onClick={() => setAsking("animal")}>
            <Icon name="plus" />
            {t("progress.addChild")}
          </Button>
          <Button onClick={() => setAsking("forget")}>
            <Icon name="close" />
            {t("progress.forget")}
          </Button>
        </div>
      </Panel>
      {asking === "animal" && (
        <Dialog title={t("progress.addChild")} onClose={close}>
          <Choice
            class={formStyles.animals}
            label={t("players.pickAnimal")}
            options={ALL_ANIMALS.filter((animal) => group.members.every((member) => member.animal !== animal))}
            value=""
            onChange={add}
            show={(animal) => <Animal animal={animal} alt={animalName(animal)} />}
          />
        </Dialog>
      )}
      {asking === "forget" && (
        <Confirm
          question={t("progress.forgetQuestion")}
          yes={t("progress.forget")}
          no={t("classroom.room.cancel")}
          onYes={() => run(forget)}
          onNo={close}
        />
      )}
    </div>
  );
}
