import type { LeadView } from "../../backend/protocol";
import { presentIn } from "../../games/shared/classroom";
import { ToLessonButton } from "../../games/shared/ToLessonButton";
import { t } from "../../messages";
import { Icon } from "../../ui/Picture";

export function ToPaper({ view }: { view: LeadView }) {
  return (
    <ToLessonButton setup={view.setup.game} pupils={presentIn(view).length}>
      <Icon name="print" />
      {t("classroom.room.paper")}
    </ToLessonButton>
  );
}
