import { useEffect, useState } from "preact/hooks";
import { keepPlace } from "../../app/route";
import type { PupilView, RoomView } from "../../backend/protocol";
import type { Send } from "../../backend/useRoom";
import { GoFishGame } from "../../games/gofish/Game";
import { TopBar } from "../../games/shared/frames";
import { RulesOf } from "../../games/shared/HowToPlay";
import { TradingGame } from "../../games/trading/Game";
import { t } from "../../messages";
import { Dialog } from "../../ui/Dialog";
import { LanguageChoice } from "../../ui/LanguageChoice";
import { Notice, Toast } from "../../ui/Notice";
import type { OrnamentName } from "../../ui/ornaments";
import { Icon, Ornament } from "../../ui/Picture";
import { Pond, Square } from "../../ui/scenery";
import { withScreen } from "../../ui/useStage";
import { SoundSwitch, useSpoken } from "../../ui/voice";
import { Aside } from "./Aside";
import { consoleAddress, JOIN, spacedCode } from "./addresses";
import { AnimalDoor } from "./Door";
import { useClass, useRunningClock } from "./useClass";
import { Waiting } from "./Waiting";

export function PupilPage({ code }: { code: string }) {
  const { view, clock, trouble, failure, send } = useClass<PupilView>(code, "pupil");
  const [open, setOpen] = useState<"menu" | "door" | "mates" | null>(null);
  const text = t.classroom.pupil;
  const joined = !!view?.desk.pupils.length;

  useEffect(() => {
    if (view || trouble?.code === "no-class") keepPlace(joined && !view?.desk.leads ? code : null);
  }, [code, joined, view?.game?.game, trouble?.code]);

  // Whoever takes up a seat can bring along the others from the same dead tablet.
  const stranded =
    view?.desk.door.waiting.filter((each) => view.desk.mates.some(({ animal }) => animal === each)) ?? [];
  useEffect(() => {
    if (open === "mates" && stranded.length === 0) setOpen(null);
  }, [open, stranded.length]);

  if (!view) {
    return (
      <Notice problem={trouble}>
        <a class="button primary" href={JOIN}>
          <Icon name="pencil" />
          {text.typeAgain}
        </a>
      </Notice>
    );
  }

  const { desk, game, frozen } = view;
  const close = () => setOpen(null);
  const mayAdd = joined && desk.door.animals.length + desk.door.waiting.length > 0;
  const onIn = (animal: string) => setOpen(desk.door.waiting.includes(animal) ? "mates" : null);
  const stoodIn = joined && game && !game.over && desk.pupils.every(({ player }) => player.bot);
  const halted = frozen ? (
    <Halt picture="eyes" text={text.frozen} console={desk.leads ? code : null} />
  ) : (
    stoodIn && <Halt picture="robot" text={text.stoodIn} console={desk.leads ? code : null} />
  );

  return (
    <>
      {joined && halted}
      {/* Hidden, not removed, so that a half-built sum is still there afterwards. */}
      <div class={joined && halted ? "pupil halted" : "pupil"}>
        {joined && game ? (
          <Playing key={game.game} view={view} game={game} clock={clock} send={send} onMenu={() => setOpen("menu")} />
        ) : (
          <main class="screen lobby">
            {desk.playing === "go-fish" ? <Pond /> : <Square />}
            <TopBar onMenu={() => setOpen("menu")}>
              <h1 class="badge">{spacedCode(code)}</h1>
            </TopBar>
            {joined ? (
              <Waiting
                desk={desk}
                mayStart={desk.leads && !view.may_deal}
                send={send}
                onAdd={mayAdd ? () => setOpen("door") : undefined}
              />
            ) : (
              <AnimalDoor key={desk.door.familiar > 0} door={desk.door} send={send} onIn={onIn} />
            )}
          </main>
        )}
        {open === "door" && (
          <Dialog title={text.addPupil} onClose={close}>
            <AnimalDoor door={desk.door} send={send} onIn={onIn} />
          </Dialog>
        )}
        {open === "mates" && stranded.length > 0 && desk.playing === "go-fish" && (
          <Dialog title={text.addPupil} onClose={close}>
            <AnimalDoor door={{ ...desk.door, animals: [], waiting: stranded }} send={send} />
          </Dialog>
        )}
        {joined && game && <Aside view={view} game={game} send={send} />}
        {open === "menu" && (
          <Dialog title={t.menu.title} onClose={close}>
            {desk.leads && <ToConsole code={code} />}
            {mayAdd && (
              <button type="button" class="button wide quiet" onClick={() => setOpen("door")}>
                <Icon name="people" />
                {text.addPupil}
              </button>
            )}
            <SoundSwitch />
            <LanguageChoice />
            {game && <RulesOf screen={game.screen} />}
            <a class="button wide quiet" href="#/">
              <Icon name="home" />
              {t.home}
            </a>
          </Dialog>
        )}
      </div>
      <Toast trouble={trouble} failure={failure} />
    </>
  );
}

interface PlayingProps {
  view: PupilView;
  game: RoomView;
  clock: number;
  send: Send;
  onMenu: () => void;
}

function Playing({ view, game, clock, send, onMenu }: PlayingProps) {
  const { screen } = game;
  const now = useRunningClock(clock, screen.kind === "trading" && !game.over && !view.frozen);
  if (screen.kind === "trading")
    return <TradingGame latest={withScreen(game, screen)} clock={now} send={send} onMenu={onMenu} led />;
  const led = !(game.over && view.may_deal);
  // A pupil who takes a seat in mid-game starts from a fresh screen.
  return (
    <GoFishGame key={screen.held.length > 0} latest={withScreen(game, screen)} send={send} onMenu={onMenu} led={led} />
  );
}

function Halt({ picture, text, console }: { picture: OrnamentName; text: string; console: string | null }) {
  useSpoken(text);
  return (
    <main class="screen notice halt">
      <Ornament name={picture} class="bobbing" />
      <div role="alert">
        <h1>{text}</h1>
      </div>
      {console && <ToConsole code={console} />}
    </main>
  );
}

function ToConsole({ code }: { code: string }) {
  return (
    <a class="button" href={consoleAddress(code)}>
      <Icon name="sliders" />
      {t.classroom.console.title}
    </a>
  );
}
