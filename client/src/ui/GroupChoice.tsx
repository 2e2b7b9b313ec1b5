import { useEffect, useState } from "preact/hooks";
import { backend } from "../backend";
import { type ClassSetup, type Group, LONGEST_LABEL } from "../backend/protocol";
import { randomId } from "../backend/remembered";
import { useCall } from "../backend/useCall";
import { t } from "../messages";
import { Button } from "./Button";
import { Icon } from "./Picture";
import { useJob } from "./useJob";
import { Warning } from "./Warning";
import formStyles from "./forms.module.css";
import styles from "./GroupChoice.module.css";

export const HOME_GROUP = "home";

export const groupName = (group: Group) => (group.id === HOME_GROUP ? t("progress.home") : group.name);

const keepNew = async (name: string) => (await backend.call("keep-group", { id: randomId(), name, members: [] })).id;

async function animalsOf(id: string | null) {
  const members = id ? (await backend.call("group-report", { id })).group.members : [];
  return members.filter(({ hidden }) => !hidden).map(({ animal }) => animal);
}

/** Which saved class a room's games count toward. A name that was typed counts even if Save was not tapped. */
export function useGroupChoice(first: string | null) {
  const [id, choose] = useState(first);
  const [name, setName] = useState("");

  async function applyTo(setup: ClassSetup): Promise<ClassSetup> {
    const group = name.trim() ? await keepNew(name) : id;
    choose(group);
    setName("");
    return { ...setup, animals: await animalsOf(group), game: { ...setup.game, group } };
  }

  return { id, choose, name, setName, applyTo };
}

export function GroupChoice({ id, choose, name, setName }: ReturnType<typeof useGroupChoice>) {
  const { answer: groups, refresh } = useCall("groups", {});
  const [counted, setCounted] = useState({ id, children: 0 });

  useEffect(() => {
    if (id && groups?.every((group) => group.id !== id)) refresh();
    animalsOf(id).then(
      ({ length }) => setCounted({ id, children: length }),
      () => undefined,
    );
  }, [id]);

  return (
    <>
      <label class={formStyles.entry}>
        {t("progress.countToward")}
        <select value={id ?? ""} onChange={(event) => choose(event.currentTarget.value || null)}>
          <option value="">{t("progress.noGroup")}</option>
          {groups?.map((group) => (
            <option key={group.id} value={group.id}>
              {groupName(group)}
            </option>
          ))}
        </select>
      </label>
      {counted.id === id && counted.children > 0 && (
        <p role="status">{t("progress.children", { count: counted.children })}</p>
      )}
      <NewGroup name={name} setName={setName} onMade={choose} />
      <small>{t("progress.keepAnimals")}</small>
    </>
  );
}

interface NewProps {
  name: string;
  setName: (name: string) => void;
  onMade: (id: string) => void;
}

export function NewGroup({ name, setName, onMade }: NewProps) {
  const { busy, problem, run } = useJob();

  async function make() {
    onMade(await keepNew(name));
    setName("");
  }

  return (
    <form
      class={styles.newGroup}
      onSubmit={(event) => {
        event.preventDefault();
        run(make);
      }}
    >
      <label class={formStyles.entry}>
        {t("progress.newGroup")}
        <input maxLength={LONGEST_LABEL} value={name} onInput={(event) => setName(event.currentTarget.value)} />
      </label>
      <Button type="submit" disabled={busy || !name.trim()}>
        <Icon name="plus" />
        {t("progress.save")}
      </Button>
      <Warning problem={problem} />
    </form>
  );
}
