import { t } from "../locales";
import type { LeadView } from "../net/protocol";
import { switchToPaper } from "../paper";
import { useJob, Warning } from "../teacher/parts";
import { Icon } from "../ui/Picture";
import { presentIn } from "./stage";

export function ToPaper({ view }: { view: LeadView }) {
  const { busy, problem, run } = useJob();
  return (
    <>
      <button
        type="button"
        class="button"
        disabled={busy}
        onClick={() => run(async () => switchToPaper(view.setup.game, presentIn(view).length))}
      >
        <Icon name="print" />
        {t.classroom.room.paper}
      </button>
      <Warning problem={problem} />
    </>
  );
}
