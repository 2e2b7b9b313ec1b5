import type { GoFishSetup } from "../../../backend/protocol";
import { TABLE_SIZES } from "../../../backend/protocol";
import { t } from "../../../messages";
import { Choice } from "../../../ui/controls";
import type { ChoicesProps } from "../../shared/game";
import { HelpChoice, WayChoice } from "../choices";
import { LevelChoice } from "../LevelChoice";

export function GoFishChoices({ value, game, onChange }: ChoicesProps<GoFishSetup>) {
  const change = (changes: Partial<GoFishSetup>) => onChange({ game: { ...game, ...changes } });
  return (
    <>
      <LevelChoice value={game} onChange={change} />
      {!value.family && (
        <Choice
          label={t("classroom.setup.tableSize")}
          options={TABLE_SIZES}
          value={value.table_size}
          onChange={(table_size) => onChange({ table_size })}
        />
      )}
      <WayChoice value={game} onChange={change} />
      <details>
        <summary>{t("classroom.setup.help")}</summary>
        <HelpChoice value={value.help} onChange={(help) => onChange({ help })} />
      </details>
    </>
  );
}
