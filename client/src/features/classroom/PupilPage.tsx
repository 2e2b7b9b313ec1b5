import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useRoom } from "../../backend/useRoom";
import { HowToPlay } from "../../games/HowToPlay";
import { gameOf } from "../../games/registry";
import { TopBar } from "../../games/shared/frames";
import { t } from "../../messages";
import { consoleAddress, JOIN } from "../../ui/addresses";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Dialog } from "../../ui/Dialog";
import { LanguageChoice } from "../../ui/LanguageChoice";
import { Notice, Toast } from "../../ui/Notice";
import type { OrnamentName } from "../../ui/ornaments";
import { Icon, Ornament } from "../../ui/Picture";
import { spacedCode } from "../../ui/spacedCode";
import { SoundSwitch, useSpoken } from "../../ui/voice";
import { Center } from "./Center";
import { AnimalDoor } from "./Door";
import { GameFooter } from "./GameFooter";
import { ownCenter, rememberCenter, rememberClass } from "./lastClass";
import { Waiting } from "./Waiting";
import screenStyles from "../../ui/screen.module.css";
import lobbyStyles from "./lobby.module.css";
import styles from "./PupilPage.module.css";

export function PupilPage({ code: typed }: { code: string }) {
  const { view, clock, problems, send } = useRoom(typed, "pupil");
  const [open, setOpen] = useState<"menu" | "door" | "mates" | null>(null);
  const joined = !!view?.desk.pupils.length;

  useEffect(() => {
    if (view || problems.connection?.code === "no-class")
      rememberClass(view && joined && !view.desk.leads && !view.desk.center ? view.code : null);
    if (problems.connection?.code === "no-class" && ownCenter() === typed) rememberCenter(null);
  }, [typed, joined, view?.game?.game, problems.connection?.code]);

  // Whoever takes up a seat can bring along the others from the same dead tablet.
  const stranded =
    view?.desk.door.waiting.filter((each) => view.desk.mates.some(({ animal }) => animal === each)) ?? [];
  useEffect(() => {
    if (open === "mates" && stranded.length === 0) setOpen(null);
  }, [open, stranded.length]);

  if (!view) {
    return (
      <Notice problem={problems.connection}>
        <Button primary class={styles.button} href={JOIN}>
          <Icon name="pencil" />
          {t("classroom.pupil.typeAgain")}
        </Button>
      </Notice>
    );
  }

  const { code, desk: device, game, frozen } = view;
  const { Scenery, classroom } = gameOf(game?.screen ?? { kind: device.playing });
  const close = () => setOpen(null);
  const mayAdd = joined && device.door.animals.length + device.door.waiting.length > 0;
  const onIn = (animal: string) => setOpen(device.door.waiting.includes(animal) ? "mates" : null);
  const stoodIn = joined && game && !game.over && device.pupils.every(({ player }) => player.bot);
  // A family's game, which no lesson keeps the scores of, is not halted and may be finished.
  const movedTo = frozen || !game || game.over ? view.moved_to : null;
  const halted = movedTo ? (
    <Paused picture="eyes" text={t(`sharing.room.movedTo.${movedTo}`)} console={device.leads ? code : null}>
      <Button class={styles.button} href="#/">
        <Icon name="home" />
        {t("common.home")}
      </Button>
    </Paused>
  ) : frozen ? (
    <Paused picture="eyes" text={t("classroom.pupil.frozen")} console={device.leads ? code : null} />
  ) : (
    stoodIn && <Paused picture="robot" text={t("classroom.pupil.botPlaying")} console={device.leads ? code : null} />
  );

  if (device.center) {
    return (
      <>
        {frozen ? halted : <Center view={view} clock={clock} send={send} />}
        <Toast problems={problems} />
      </>
    );
  }

  return (
    <>
      {(joined || movedTo) && halted}
      {/* Hidden, not removed, so that a half-built sum is still there afterwards. */}
      <div
        class={classes(styles.pupil, (joined || movedTo) && halted && styles.hidden)}
        data-halted={((joined || movedTo) && !!halted) || undefined}
      >
        {joined && game ? (
          <classroom.PupilPlay
            key={game.game}
            view={view}
            latest={game}
            clock={clock}
            send={send}
            onMenu={() => setOpen("menu")}
          />
        ) : (
          <main class={classes(screenStyles.screen, lobbyStyles.lobby)}>
            <Scenery />
            <TopBar onMenu={() => setOpen("menu")}>
              <h1 class={screenStyles.badge}>{spacedCode(code)}</h1>
            </TopBar>
            {joined ? (
              <Waiting
                code={code}
                device={device}
                mayStart={device.leads && !view.may_deal}
                send={send}
                onAdd={mayAdd ? () => setOpen("door") : undefined}
              />
            ) : (
              <AnimalDoor
                key={`${device.door.familiar > 0} ${device.door.roster}`}
                door={device.door}
                send={send}
                onIn={onIn}
              />
            )}
          </main>
        )}
        {open === "door" && (
          <Dialog title={t("classroom.pupil.addPupil")} onClose={close}>
            <AnimalDoor door={device.door} send={send} onIn={onIn} />
          </Dialog>
        )}
        {open === "mates" && stranded.length > 0 && classroom.sharesDevices && (
          <Dialog title={t("classroom.pupil.addPupil")} onClose={close}>
            <AnimalDoor door={{ ...device.door, animals: [], waiting: stranded }} send={send} />
          </Dialog>
        )}
        {joined && game && <GameFooter view={view} game={game} send={send} />}
        {open === "menu" && (
          <Dialog title={t("common.menu.title")} onClose={close}>
            {device.leads && <ToConsole code={code} />}
            {mayAdd && (
              <Button wide quiet class={styles.button} onClick={() => setOpen("door")}>
                <Icon name="people" />
                {t("classroom.pupil.addPupil")}
              </Button>
            )}
            <SoundSwitch />
            <LanguageChoice />
            {game && <HowToPlay screen={game.screen} />}
            <Button wide quiet class={styles.button} href="#/">
              <Icon name="home" />
              {t("common.home")}
            </Button>
          </Dialog>
        )}
      </div>
      <Toast problems={problems} />
    </>
  );
}

interface PausedProps {
  picture: OrnamentName;
  text: string;
  console: string | null;
  children?: ComponentChildren;
}

function Paused({ picture, text, console, children }: PausedProps) {
  useSpoken(text);
  return (
    <main class={classes(screenStyles.screen, screenStyles.notice, styles.paused)}>
      <Ornament name={picture} class={classes(screenStyles.bobbing, styles.bobbing)} />
      <div role="alert">
        <h1>{text}</h1>
      </div>
      {console && <ToConsole code={console} />}
      {children}
    </main>
  );
}

function ToConsole({ code }: { code: string }) {
  return (
    <Button class={styles.button} href={consoleAddress(code)}>
      <Icon name="sliders" />
      {t("classroom.console.title")}
    </Button>
  );
}
