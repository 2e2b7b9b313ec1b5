import { useState } from "preact/hooks";
import { t } from "../locales";
import type { GoFishScreen } from "../net/protocol";
import type { Send } from "../net/useRoom";
import { TopBar } from "../screens/frames";
import { animalAt, peopleIn } from "../screens/words";
import { useSettled } from "../ui/controls";
import { Animal, Icon } from "../ui/Picture";
import { Pond } from "../ui/scenery";
import { useStage, type ViewOf } from "../ui/useStage";
import { CardBack } from "./cards";
import { Ending } from "./Ending";
import { goal } from "./levels";
import { perform } from "./perform";
import { Table } from "./Table";

interface Props {
  latest: ViewOf<GoFishScreen>;
  send: Send;
  onMenu: () => void;
}

export function GoFishGame({ latest, send, onMenu }: Props) {
  const { view, cue } = useStage(latest, perform);
  const { table, pass_to: passTo } = view.screen;
  // After a reload, nobody knows who is holding a shared device.
  const [lifted, setLifted] = useState(peopleIn(view.seats).length === 1 || table.seat === null);
  const coverFor = view.over ? null : (passTo ?? (lifted ? null : table.seat));

  async function lift(seat: number) {
    if (passTo !== null) await send({ kind: "uncover", seat });
    setLifted(true);
  }

  return (
    <main class="screen go-fish-game">
      <Pond />
      <TopBar onMenu={onMenu}>
        <h1 class="badge">{goal(table.rules.target, table.rules.max_set)}</h1>
      </TopBar>
      {view.over ? (
        <Ending seats={view.seats} table={table} send={send} />
      ) : coverFor !== null ? (
        <Cover key={coverFor} animal={animalAt(view.seats, coverFor)} onLift={() => lift(coverFor)} />
      ) : (
        <Table key={table.seat} view={view} cue={cue} current={view === latest} send={send} />
      )}
    </main>
  );
}

function Cover({ animal, onLift }: { animal: string; onLift: () => void }) {
  const settled = useSettled();
  return (
    <div class="cover">
      <h2>{t.goFish.passTo(t.animal(animal))}</h2>
      <div class="cover-art" aria-hidden="true">
        <Animal animal={animal} />
        <span class="trio">
          <CardBack />
          <CardBack />
          <CardBack />
        </span>
      </div>
      <p>{t.goFish.noPeeking}</p>
      <button type="button" class="button primary big" disabled={!settled} onClick={onLift}>
        <Icon name="eye" />
        {t.goFish.iAm(t.animal(animal))}
      </button>
    </div>
  );
}
