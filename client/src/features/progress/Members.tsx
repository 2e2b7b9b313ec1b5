/** The children of a saved family or class, as only the adult sees them: names, groups, levels and help. */

import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend";
import { HOME_GROUP, keepPonds, newMember } from "../../backend/children";
import { type Clash, type Group, LEVELS, LONGEST_LABEL, type Member } from "../../backend/protocol";
import { randomId } from "../../backend/remembered";
import { useDocument } from "../../backend/useDocument";
import { levelTitle } from "../../games/gofish";
import { ALL_ANIMALS } from "../../games/shared/AnimalChoice";
import { animalName, t } from "../../messages";
import { groupAddress, newCenterAddress, PROGRESS } from "../../ui/addresses";
import { Button, RoundButton } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { classes } from "../../ui/classes";
import { Choice } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { Panel } from "../../ui/Page";
import { Animal, Icon } from "../../ui/Picture";
import { Saving } from "../../ui/Saving";
import { useJob } from "../../ui/useJob";
import { Warning } from "../../ui/Warning";
import { MemberDialog } from "./MemberDialog";
import { PasteRoster } from "./PasteRoster";
import formStyles from "../../ui/forms.module.css";
import pageStyles from "../../ui/Page.module.css";
import styles from "./Members.module.css";

type Content = Group & { format: number };

function placeOf({ path: [, animal] }: Clash): string {
  return animal ? animalName(animal) : t("progress.groupName");
}

function shownValue(value: unknown): string {
  if (typeof value === "boolean") return t(value ? "common.on" : "common.off");
  if (typeof value === "number") return t("children.member.groupNumber", { number: value });
  if (typeof value === "string") return LEVELS.some(({ name }) => name === value) ? levelTitle(value) : value;
  return value ? ((value as Member).label ?? t("gofish.help.title")) : t("documents.removed");
}

async function keepAsNew({ name, members }: Content) {
  const { id } = await backend.call("keep-group", { id: randomId(), name: name || t("progress.home"), members });
  return groupAddress(id);
}

/** `saved` comes with the report, so it has a member for each child who has played, named or not. */
export function Members({ saved, onSaved }: { saved: Group; onSaved: () => void }) {
  const draft = useDocument<Content>("group", saved.id);
  const [asking, setAsking] = useState<"animal" | "roster" | "forget" | null>(null);
  const [opened, setOpened] = useState<string | null>(null);
  // The report lists them until it has been read again.
  const [removed, setRemoved] = useState<{ from: Group; animals: string[] } | null>(null);
  const { problem, run } = useJob();
  const close = () => setAsking(null);

  useEffect(() => {
    if (draft.saves > 0) onSaved();
  }, [draft.saves]);

  // The family is there before anything is saved for it.
  const content =
    draft.content ?? (saved.id === HOME_GROUP ? { format: 1, id: saved.id, name: "", members: [] } : null);
  if (!draft.loaded || !content) return <Warning problem={draft.problem} />;
  const gone = removed?.from === saved ? removed.animals : [];
  const listed = [...content.members.map(({ animal }) => animal), ...gone];
  const unnamed = saved.members.filter(({ animal }) => !listed.includes(animal)).map(({ animal }) => ({ animal }));
  // What is not set for a child is not stored.
  const members = [...content.members, ...unnamed].map((member) => ({ ...newMember(member.animal), ...member }));
  const group = { ...content, members };
  const isClass = group.id !== HOME_GROUP;
  const tables = Math.max(Math.ceil(members.length / 2), ...members.map(({ table }) => table ?? 0));
  const open = members.find(({ animal }) => animal === opened);
  const keep = (next: Content) => draft.edit(next);

  const edited = (member: Member, changes: Partial<Member>) => ({
    ...group,
    members: group.members.map((each) => (each.animal === member.animal ? { ...each, ...changes } : each)),
  });

  function add(added: Member[]) {
    keep({ ...group, members: [...members, ...added] });
    close();
  }

  function remove({ animal }: Member) {
    setRemoved({ from: saved, animals: [...gone, animal] });
    keep({ ...group, members: members.filter((member) => member.animal !== animal) });
  }

  async function forget() {
    close();
    await draft.discard(() => backend.call("forget-group", { id: group.id }));
    if (!isClass) keepPonds([]);
    location.replace(PROGRESS);
  }

  return (
    <div class={pageStyles.unprinted}>
      <Panel title={t("progress.whoIsWho")}>
        <p>{t("progress.labelsPrivate")}</p>
        {isClass && (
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
            <Row
              key={member.animal}
              member={member}
              tables={isClass ? tables : 0}
              onChange={(changes) => keep(edited(member, changes))}
              onOpen={() => setOpened(member.animal)}
            />
          ))}
        </ul>
        {isClass && members.length > 0 && <small>{t("children.member.groupsAbout")}</small>}
        <Warning problem={problem} />
        <Saving draft={draft} place={placeOf} show={shownValue} keepAsNew={keepAsNew} />
        <div class={pageStyles.actions}>
          {isClass && (
            <Button primary={!members.length} onClick={() => setAsking("roster")}>
              <Icon name="people" />
              {t("children.roster.paste")}
            </Button>
          )}
          <Button onClick={() => setAsking("animal")}>
            <Icon name="plus" />
            {t("progress.addChild")}
          </Button>
          {isClass && members.length > 0 && (
            <Button href={newCenterAddress(group.id)}>
              <Icon name="screen" />
              {t("children.center.title")}
            </Button>
          )}
          <Button onClick={() => setAsking("forget")}>
            <Icon name="close" />
            {t("progress.forget")}
          </Button>
        </div>
      </Panel>
      {open && (
        <MemberDialog
          group={group.id}
          member={open}
          onChange={(changes) => keep(edited(open, changes))}
          onRemove={() => remove(open)}
          onClose={() => setOpened(null)}
        />
      )}
      {asking === "roster" && <PasteRoster members={members} onAdd={add} onClose={close} />}
      {asking === "animal" && (
        <Dialog title={t("progress.addChild")} onClose={close}>
          <Choice
            class={formStyles.animals}
            label={t("players.pickAnimal")}
            options={ALL_ANIMALS.filter((animal) => group.members.every((member) => member.animal !== animal))}
            value=""
            onChange={(animal) => add([newMember(animal)])}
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

interface RowProps {
  member: Member;
  /** How many groups there are to choose from. */
  tables: number;
  onChange: (changes: Partial<Member>) => void;
  onOpen: () => void;
}

function Row({ member, tables, onChange, onOpen }: RowProps) {
  const name = member.label || animalName(member.animal);
  const notes = [member.hidden && t("children.member.hidden"), member.level && levelTitle(member.level)];
  return (
    <li>
      <Animal animal={member.animal} class={styles.animal} />
      <label class={classes(formStyles.entry, styles.name)}>
        <small>{[animalName(member.animal), ...notes].filter(Boolean).join(" · ")}</small>
        <input
          maxLength={LONGEST_LABEL}
          value={member.label}
          onInput={(event) => onChange({ label: event.currentTarget.value })}
        />
      </label>
      {tables > 0 && (
        <label class={classes(formStyles.entry, styles.table)}>
          <small>{t("children.member.group")}</small>
          <select
            aria-label={t("children.member.groupOf", { name })}
            value={member.table ?? ""}
            onChange={(event) => onChange({ table: Number(event.currentTarget.value) || null })}
          >
            <option value="">{t("children.member.noGroup")}</option>
            {Array.from({ length: tables }, (_, place) => place + 1).map((table) => (
              <option key={table} value={table}>
                {table}
              </option>
            ))}
          </select>
        </label>
      )}
      <RoundButton class={styles.round} aria-label={t("children.member.settings", { name })} onClick={onOpen}>
        <Icon name="sliders" />
      </RoundButton>
    </li>
  );
}
