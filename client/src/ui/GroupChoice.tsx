import { useEffect, useState } from "preact/hooks";
import { backend } from "../backend";
import { HOME_GROUP } from "../backend/children";
import { problemOf } from "../backend/problems";
import { type ClassSetup, type GroupName, LONGEST_LABEL, type Problem } from "../backend/protocol";
import { randomId } from "../backend/remembered";
import { t } from "../messages";
import { Button } from "./Button";
import { Icon } from "./Picture";
import { useJob } from "./useJob";
import { Warning } from "./Warning";
import formStyles from "./forms.module.css";
import styles from "./GroupChoice.module.css";

export const groupName = (group: GroupName) => (group.id === HOME_GROUP ? t("progress.home") : group.name);

/** With `room`, here and below, the saved classes are those of that room's owner, who may be another device. */
async function keepNew(name: string, room?: string) {
  const id = randomId();
  await (room ? backend.roomGroups(room, id, name) : backend.call("keep-group", { id, name, members: [] }));
  return id;
}

async function animalsOf(id: string | null, room?: string) {
  if (!id) return [];
  return room ? (await backend.roomGroups(room, id)).animals : backend.call("group-animals", { id });
}

/** Read again whenever `chosen` changes, since it may be new. */
export function useGroups(chosen: string | null, room?: string) {
  const [found, setFound] = useState<{ chosen: string | null; groups: GroupName[] } | null>(null);
  const [problem, setProblem] = useState<Problem | null>(null);
  useEffect(() => {
    let wanted = true;
    setProblem(null);
    (room ? backend.roomGroups(room, null).then(({ groups }) => groups) : backend.call("groups", {})).then(
      (groups) => wanted && setFound({ chosen, groups }),
      (error) => wanted && setProblem(problemOf(error)),
    );
    return () => {
      wanted = false;
    };
  }, [chosen, room]);
  return { groups: found?.groups, current: found?.chosen === chosen, problem };
}

/** Which saved class a room's games count toward. A name that was typed counts even if Save was not tapped. */
export function useGroupChoice(first: string | null, room?: string) {
  const [id, choose] = useState(first);
  const [name, setName] = useState("");

  async function chosen() {
    const group = name.trim() ? await keepNew(name, room) : id;
    choose(group);
    setName("");
    return { group, animals: await animalsOf(group, room) };
  }

  async function applyTo(setup: ClassSetup): Promise<ClassSetup> {
    // An open room keeps the animals that its class came in with.
    if (room && id === first && !name.trim()) return setup;
    const { group, animals } = await chosen();
    return { ...setup, animals, game: { ...setup.game, group } };
  }

  return { id, room, choose, name, setName, chosen, applyTo };
}

export function GroupChoice({ id, room, choose, name, setName }: ReturnType<typeof useGroupChoice>) {
  const { groups, problem } = useGroups(id, room);
  const [counted, setCounted] = useState({ id, children: 0 });

  useEffect(() => {
    animalsOf(id, room).then(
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
      <Warning problem={problem} />
      <NewGroup name={name} room={room} setName={setName} onMade={choose} />
      <small>{t("progress.keepAnimals")}</small>
    </>
  );
}

interface NewProps {
  room?: string;
  name: string;
  setName: (name: string) => void;
  onMade: (id: string) => void;
}

export function NewGroup({ name, room, setName, onMade }: NewProps) {
  const { busy, problem, run } = useJob();

  async function make() {
    onMade(await keepNew(name, room));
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
