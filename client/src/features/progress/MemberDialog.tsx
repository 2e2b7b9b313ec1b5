import { useChildren } from "../../backend/children";
import { LEVELS, type Member, USUAL_HELP } from "../../backend/protocol";
import { HelpChoice, levelTitle, reasonFor } from "../../games/gofish";
import { animalName, t } from "../../messages";
import { Button } from "../../ui/Button";
import { Check } from "../../ui/Check";
import { Dialog } from "../../ui/Dialog";
import dialogStyles from "../../ui/Dialog.module.css";
import formStyles from "../../ui/forms.module.css";

interface Props {
  group: string;
  member: Member;
  onChange: (changes: Partial<Member>) => void;
  onRemove: () => void;
  onClose: () => void;
}

/** What is remembered for one child. */
export function MemberDialog({ group, member, onChange, onRemove, onClose }: Props) {
  const child = useChildren(group).childOf(member.animal);
  const name = member.label || animalName(member.animal);
  return (
    <Dialog title={name} onClose={onClose}>
      <label class={formStyles.entry}>
        {t("children.member.level")}
        <select
          value={member.level ?? ""}
          onChange={(event) => onChange({ level: event.currentTarget.value || null, picked: null })}
        >
          <option value="">{t("children.member.proposed")}</option>
          {LEVELS.map(({ name }) => (
            <option key={name} value={name}>
              {levelTitle(name)}
            </option>
          ))}
        </select>
      </label>
      {child && !member.level && child.next.why !== "fixed" && <p>{reasonFor(child.next, name)}</p>}
      {child && <p>{t("children.member.pond", { count: child.pond.fish })}</p>}
      <HelpChoice value={member.help ?? USUAL_HELP} onChange={(help) => onChange({ help })} />
      <Check
        label={t("children.member.lessonsHelp")}
        checked={!member.help}
        onChange={(usual) => onChange({ help: usual ? null : USUAL_HELP })}
      />
      <Check label={t("progress.hide")} checked={member.hidden} onChange={(hidden) => onChange({ hidden })} />
      <div class={dialogStyles.dialogFoot}>
        <div class={formStyles.sideBySide}>
          {child?.games === 0 && <Button onClick={onRemove}>{t("children.member.remove")}</Button>}
          <Button primary onClick={onClose}>
            {t("common.done")}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
