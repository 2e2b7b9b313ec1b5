import { useEffect, useState } from "preact/hooks";
import type { GoFishScreen } from "../../backend/protocol";
import { classes } from "../../ui/classes";
import { Pond } from "../../ui/scenery";
import { useStage } from "../../ui/useStage";
import { TopBar } from "../shared/frames";
import type { PlayProps } from "../shared/game";
import { animalAt, nameAt } from "../shared/players";
import { Cover } from "./Cover";
import { Ending } from "./Ending";
import { goal } from "./levels";
import { cueOf, perform } from "./perform";
import { keepRung } from "./rungs";
import { SpectatorTable } from "./SpectatorTable";
import { Table } from "./Table";
import { useProceedingUnseen } from "./useReply";
import screenStyles from "../../ui/screen.module.css";
import styles from "./Game.module.css";

interface Props extends PlayProps<GoFishScreen> {
  /** Others may be looking on, who play at another table or are about to take up their seats here. */
  shared?: boolean;
}

export function GoFishGame({ latest, send, onMenu, led, shared, atHome = false }: Props) {
  const { view, cue: acted } = useStage(latest, perform);
  const { table, held, hands, pass_to: passTo } = view.screen;
  // After a reload, nobody knows who is holding a shared device.
  const [lifted, setLifted] = useState((held.length < 2 && !shared) || hands !== null || table.seat === null);
  const coverFor = passTo ?? (lifted ? null : table.seat);

  const cue = acted ?? (view.screen.task === "wait" ? cueOf(view.screen) : null);
  useProceedingUnseen(view, view === latest, send);

  const { rung } = latest.screen;
  useEffect(() => {
    if (rung !== null && !led) keepRung(latest.seats, rung).catch(() => undefined);
  }, [rung]);

  async function lift(seat: number) {
    if (passTo !== null) await send({ kind: "uncover", seat });
    setLifted(true);
  }

  function scene() {
    if (view.over) return <Ending view={view} send={send} atHome={atHome} />;
    if (coverFor !== null) {
      const [animal, name] = [animalAt(view.seats, coverFor), nameAt(view.seats, coverFor)];
      return <Cover key={coverFor} animal={animal} name={name} beat={view.beat} onLift={() => lift(coverFor)} />;
    }
    if (table.seat === null) return <SpectatorTable view={view} cue={cue} />;
    return <Table key={table.seat} view={view} me={table.seat} cue={cue} current={view === latest} send={send} />;
  }

  const projected = held.length === 0 && table.seat === null;
  return (
    <main
      class={classes(screenStyles.screen, styles.game, projected && styles.projected)}
      data-projected={projected || undefined}
      data-led={led || undefined}
      data-no-menu={!onMenu || undefined}
    >
      <Pond />
      <TopBar onMenu={() => onMenu?.()} class={styles.topMiddle}>
        <h1 class={classes(screenStyles.badge, styles.badge)}>{goal(table.rules)}</h1>
      </TopBar>
      {scene()}
    </main>
  );
}
