import { t } from "../locales";
import type { LeadView } from "../net/protocol";
import { SwitchButton } from "../paper";
import { Icon } from "../ui/Picture";
import { presentIn } from "./stage";

export function ToPaper({ view }: { view: LeadView }) {
  return (
    <SwitchButton setup={view.setup.game} pupils={presentIn(view).length}>
      <Icon name="print" />
      {t.classroom.room.paper}
    </SwitchButton>
  );
}
