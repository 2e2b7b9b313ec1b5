import { type GoFishSetup, LIMITS, type TableRow } from "../../../backend/protocol";
import type { Send } from "../../../backend/useRoom";
import { t } from "../../../messages";
import { Button } from "../../../ui/Button";
import { Stepper } from "../../../ui/controls";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Picture";
import { WayChoice } from "../choices";
import { LevelChoice } from "../LevelChoice";
import pageStyles from "../../../ui/Page.module.css";

interface Props {
  row: TableRow;
  /** The class's rules, which a table follows until it has its own. */
  game: GoFishSetup;
  send: Send;
  onClose: () => void;
}

export function TableDialog({ row, game, send, onClose }: Props) {
  const { table, bots } = row;
  const rules = row.rules ?? game;
  const set = (changes: Partial<GoFishSetup>) =>
    send({ kind: "set-table", table, bots, rules: { ...rules, ...changes } });
  return (
    <Dialog title={t("classroom.roster.table", { table })} onClose={onClose}>
      <LevelChoice value={rules} onChange={set} />
      <WayChoice value={rules} onChange={set} />
      <Stepper
        label={t("classroom.roster.botCount")}
        value={bots}
        limits={[0, LIMITS.players[1] - row.pupils.length]}
        onChange={(count) => send({ kind: "set-table", table, bots: count, rules: row.rules })}
      />
      {row.stage === "playing" && <p>{t("classroom.roster.fromNextGame")}</p>}
      <div class={pageStyles.actions}>
        <Button onClick={() => send({ kind: "deal", table }).then((refusal) => refusal || onClose())}>
          <Icon name="play" />
          {row.stage === "playing" ? t("classroom.roster.restartTable") : t("classroom.roster.dealTable")}
        </Button>
        <Button primary onClick={onClose}>
          {t("common.done")}
        </Button>
      </div>
    </Dialog>
  );
}
