import type { LeadView } from "../../backend/protocol";
import { t } from "../../messages";
import { Icon } from "../../ui/Picture";
import { SwitchButton } from "../lessons";
import { presentIn } from "./stage";

export function ToPaper({ view }: { view: LeadView }) {
  return (
    <SwitchButton setup={view.setup.game} pupils={presentIn(view).length}>
      <Icon name="print" />
      {t.classroom.room.paper}
    </SwitchButton>
  );
}
