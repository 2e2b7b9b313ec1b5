/** A tablet that runs itself: children tap their animals, play at their level, and make way for the next group. */
import { useEffect, useState } from "preact/hooks";
import { type Command, LIMITS, type Problem, type PupilView } from "../../backend/protocol";
import type { Send } from "../../backend/useRoom";
import { HowToPlay } from "../../games/HowToPlay";
import { gameOf } from "../../games/registry";
import { TopBar } from "../../games/shared/frames";
import { animalName, explain, t } from "../../messages";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { HoldButton, Option, useSettled } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { LanguageChoice } from "../../ui/LanguageChoice";
import { Animal, Icon, Ornament } from "../../ui/Picture";
import { EMPTY_POND, OwnPond } from "../../ui/pond/OwnPond";
import { SoundSwitch, useSpoken } from "../../ui/voice";
import { rememberCenter } from "./lastClass";
import { usePonds } from "./usePonds";
import formStyles from "../../ui/forms.module.css";
import screenStyles from "../../ui/screen.module.css";
import textStyles from "../../ui/text.module.css";
import styles from "./Center.module.css";
import lobbyStyles from "./lobby.module.css";

const [, MOST] = LIMITS.players;
// In milliseconds. The teacher may add a child while the tablet waits.
const ASKED_EVERY = 60_000;

const gather = (animals: string[]): Command => ({ kind: "gather", animals, level: null, taught: false });

export function Center({ view, clock, send }: { view: PupilView; clock: number; send: Send }) {
  const [menuOpen, setMenuOpen] = useState(false);
  const { code, desk, game } = view;
  const here = desk.pupils.map(({ player }) => player.animal);
  const playing = here.length > 0 && game;
  const { Scenery, classroom } = gameOf({ kind: desk.playing });
  useEffect(() => void rememberCenter(code), [code]);
  // Asking has the game counted at once, so that the next one is proposed from it too.
  usePonds(code, playing && game.over ? String(game.game) : null);

  // The next game is proposed afresh.
  const sendInGame: Send = (command) => send(command.kind === "again" ? gather(here) : command);
  const nextGroup = () => send(gather([])).then(() => setMenuOpen(false));

  function leave() {
    rememberCenter(null);
    location.replace("#/");
  }

  return (
    <div class={styles.center}>
      {playing ? (
        <classroom.PupilPlay
          key={game.game}
          view={view}
          latest={game}
          clock={clock}
          send={sendInGame}
          onMenu={() => setMenuOpen(true)}
        />
      ) : (
        <main class={classes(screenStyles.screen, screenStyles.setup)}>
          <Scenery />
          <TopBar onMenu={() => setMenuOpen(true)}>
            <h1 class={screenStyles.badge}>{t("children.home.who")}</h1>
          </TopBar>
          <Gathering code={code} animals={desk.center ?? []} send={send} />
        </main>
      )}
      {playing && game.over && <NextGroup key={game.game} onClick={nextGroup} />}
      {menuOpen && (
        <Dialog title={t("common.menu.title")} onClose={() => setMenuOpen(false)}>
          {playing && (
            <Button wide primary onClick={nextGroup}>
              <Icon name="people" />
              {t("children.center.next")}
            </Button>
          )}
          <SoundSwitch />
          <LanguageChoice />
          {playing && <HowToPlay screen={game.screen} />}
          <HoldButton label={t("children.center.leave")} onHeld={leave} />
        </Dialog>
      )}
    </div>
  );
}

function NextGroup({ onClick }: { onClick: () => void }) {
  const settled = useSettled(1000);
  return (
    <div class={styles.next}>
      <Button big disabled={!settled} onClick={onClick}>
        <Ornament name="waving-hand" class={styles.picture} />
        {t("children.center.next")}
      </Button>
    </div>
  );
}

function Gathering({ code, animals, send }: { code: string; animals: string[]; send: Send }) {
  const [tapped, setTapped] = useState<string[]>([]);
  const [refusal, setRefusal] = useState<Problem | null>(null);
  const [minutes, setMinutes] = useState(0);
  const ponds = usePonds(code, String(minutes));
  const settled = useSettled();
  useEffect(() => {
    const timer = setInterval(() => document.hidden || setMinutes((before) => before + 1), ASKED_EVERY);
    return () => clearInterval(timer);
  }, []);

  const chosen = tapped.filter((animal) => animals.includes(animal));
  const last = chosen[chosen.length - 1];
  const invitation = chosen.length ? t("children.center.anyoneElse") : t("children.center.tap");
  const prompt = refusal ? explain(refusal) : animals.length ? invitation : t("children.center.nobody");
  useSpoken(prompt);

  function toggle(animal: string) {
    setRefusal(null);
    setTapped(chosen.includes(animal) ? chosen.filter((each) => each !== animal) : [...chosen, animal].slice(-MOST));
  }

  return (
    <>
      <div class={classes(styles.gathering, !settled && screenStyles.unsettled)} data-settled={settled}>
        <p class={textStyles.prompt} role="status">
          <Ornament name="backhand-index-pointing-down" class={textStyles.pointing} />
          {prompt}
        </p>
        <div class={classes(formStyles.animals, styles.animals)}>
          {animals.map((animal) => (
            <Option key={animal} chosen={chosen.includes(animal)} onClick={() => toggle(animal)}>
              <Animal animal={animal} alt={animalName(animal)} />
            </Option>
          ))}
        </div>
        {last && (
          <div key={last} class={lobbyStyles.pond}>
            <Animal animal={last} />
            <OwnPond pond={ponds[last] ?? EMPTY_POND} />
          </div>
        )}
      </div>
      <div class={screenStyles.footer} data-spot="footer">
        <Button primary big class={styles.play} disabled={!last} onClick={() => send(gather(chosen)).then(setRefusal)}>
          <Icon name="play" />
          {t("common.play")}
        </Button>
      </div>
    </>
  );
}
