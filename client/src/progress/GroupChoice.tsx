import { useState } from "preact/hooks";
import { t } from "../locales";
import { ask } from "../net/calls";
import { type Group, LONGEST_LABEL } from "../net/protocol";
import { randomId } from "../net/remembered";
import { useJob, Warning } from "../teacher/parts";
import { Icon } from "../ui/Picture";
import { HOME_GROUP } from "./addresses";
import { useAnswer } from "./useAnswer";

export const groupName = (group: Group) => (group.id === HOME_GROUP ? t.progress.home : group.name);

interface Props {
  value: string | null;
  /** Those of the chosen class. */
  animals: string[];
  onChange: (group: string | null, animals: string[]) => void;
}

/** Which saved class a room's games count toward. */
export function GroupChoice({ value, animals, onChange }: Props) {
  const text = t.progress;
  const { answer: groups, refresh } = useAnswer("groups", {});
  const { problem, run } = useJob();

  async function choose(id: string) {
    if (!id) return onChange(null, []);
    const { group } = await ask("group-report", { id });
    onChange(
      id,
      group.members.filter(({ hidden }) => !hidden).map(({ animal }) => animal),
    );
  }

  return (
    <>
      <label class="entry">
        {text.countToward}
        <select value={value ?? ""} onChange={({ currentTarget: { value: id } }) => run(() => choose(id))}>
          <option value="">{text.noGroup}</option>
          {groups?.map((group) => (
            <option key={group.id} value={group.id}>
              {groupName(group)}
            </option>
          ))}
        </select>
      </label>
      {animals.length > 0 && <p role="status">{text.children(animals.length)}</p>}
      <NewGroup
        onMade={(id) => {
          refresh();
          onChange(id, []);
        }}
      />
      <small>{text.keepAnimals}</small>
      <Warning problem={problem} />
    </>
  );
}

export function NewGroup({ onMade }: { onMade: (id: string) => void }) {
  const [name, setName] = useState("");
  const { busy, problem, run } = useJob();

  async function make() {
    const { id } = await ask("keep-group", { id: randomId(), name, members: [] });
    setName("");
    onMade(id);
  }

  return (
    <form
      class="new-group"
      onSubmit={(event) => {
        event.preventDefault();
        run(make);
      }}
    >
      <label class="entry">
        {t.progress.newGroup}
        <input maxLength={LONGEST_LABEL} value={name} onInput={(event) => setName(event.currentTarget.value)} />
      </label>
      <button type="submit" class="button" disabled={busy || !name.trim()}>
        <Icon name="plus" />
        {t.progress.save}
      </button>
      <Warning problem={problem} />
    </form>
  );
}
