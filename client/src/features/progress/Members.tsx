/** The adult's private labels for a saved family or class. */

import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend";
import { HOME_GROUP, newMember } from "../../backend/children";
import { type Clash, type Group, LONGEST_LABEL, type Member } from "../../backend/protocol";
import { randomId } from "../../backend/remembered";
import { useDocument } from "../../backend/useDocument";
import { ALL_ANIMALS } from "../../games/shared/AnimalChoice";
import { animalName, t } from "../../messages";
import { groupAddress, PROGRESS } from "../../ui/addresses";
import { Button } from "../../ui/Button";
import { Check } from "../../ui/Check";
import { Confirm } from "../../ui/Confirm";
import { Choice } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { Panel } from "../../ui/Page";
import { Animal, Icon } from "../../ui/Picture";
import { Saving } from "../../ui/Saving";
import { useJob } from "../../ui/useJob";
import { Warning } from "../../ui/Warning";
import formStyles from "../../ui/forms.module.css";
import pageStyles from "../../ui/Page.module.css";
import styles from "./Members.module.css";

type Content = Group & { format: number };

function placeOf({ path: [, animal] }: Clash): string {
  return animal ? animalName(animal) : t("progress.groupName");
}

function shownValue(value: unknown): string {
  if (typeof value === "boolean") return `${t("progress.hide")}: ${t(value ? "common.on" : "common.off")}`;
  return typeof value === "string" ? value : ((value as Member | null)?.label ?? t("documents.removed"));
}

async function keepAsNew({ name, members }: Content) {
  const { id } = await backend.call("keep-group", { id: randomId(), name: name || t("progress.home"), members });
  return groupAddress(id);
}

/** `saved` comes with the report, so it has a member for each child who has played, named or not. */
export function Members({ saved, onSaved }: { saved: Group; onSaved: () => void }) {
  const draft = useDocument<Content>("group", saved.id);
  const [asking, setAsking] = useState<"animal" | "forget" | null>(null);
  const { problem, run } = useJob();
  const close = () => setAsking(null);

  useEffect(() => {
    if (draft.saves > 0) onSaved();
  }, [draft.saves]);

  // The family is there before anything is saved for it.
  const content =
    draft.content ?? (saved.id === HOME_GROUP ? { format: 1, id: saved.id, name: "", members: [] } : null);
  if (!draft.loaded || !content) return <Warning problem={draft.problem} />;
  const unnamed = saved.members.filter(({ animal }) => content.members.every((member) => member.animal !== animal));
  const group = {
    ...content,
    members: [...content.members, ...unnamed.map(({ animal }) => newMember(animal))],
  };
  const keep = (next: Content) => draft.edit(next);

  const edited = (member: Member, changes: Partial<Member>) => ({
    ...group,
    members: group.members.map((each) => (each.animal === member.animal ? { ...each, ...changes } : each)),
  });

  function add(animal: string) {
    keep({ ...group, members: [...group.members, newMember(animal)] });
    close();
  }

  async function forget() {
    close();
    await draft.discard(() => backend.call("forget-group", { id: group.id }));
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
              onInput={(event) => keep({ ...group, name: event.currentTarget.value })}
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
                  onInput={(event) => keep(edited(member, { label: event.currentTarget.value }))}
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
        <Warning problem={problem} />
        <Saving draft={draft} place={placeOf} show={shownValue} keepAsNew={keepAsNew} />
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
