import { useEffect, useState } from "preact/hooks";
import { backend } from "../backend";
import type { Unfinished } from "../backend/protocol";
import { useOpenClasses } from "../backend/useOpenClasses";
import { lastClass } from "../features/classroom/lastClass";
import { GAMES, gameOf } from "../games/registry";
import { t } from "../messages";
import { consoleAddress, FAMILY, JOIN, joinAddress, MY_LESSONS, PROGRESS, roomAddress } from "../ui/addresses";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { LanguageButton } from "../ui/LanguageChoice";
import { Animal, Icon, type IconName, Ornament } from "../ui/Picture";
import { Pond } from "../ui/scenery";
import { spacedCode } from "../ui/spacedCode";
import { MuteButton } from "../ui/voice";
import buttonStyles from "../ui/Button.module.css";
import screenStyles from "../ui/screen.module.css";
import styles from "./Home.module.css";

const LESSON_KEPT = 12 * 60 * 60_000;

export function Home() {
  const [unfinished, setUnfinished] = useState<Unfinished[]>([]);
  useEffect(() => {
    // Without the list, the page still starts games, and says there what is wrong.
    backend.unfinishedRooms().then(setUnfinished, () => undefined);
  }, []);
  const [led] = useOpenClasses();
  const place = lastClass();

  return (
    <main class={classes(screenStyles.screen, styles.home)}>
      <Pond />
      <div class={styles.corners}>
        <LanguageButton />
        <MuteButton />
      </div>
      <header class={styles.logo}>
        <h1>
          <Ornament name="tropical-fish" class={styles.picture} />
          {t("common.title")}
        </h1>
        <p>{t("common.tagline")}</p>
      </header>
      <nav class={styles.games}>
        {GAMES.map((game) => (
          <a key={game.kind} class={styles.game} href={`#/${game.kind}`}>
            <game.Art />
            <GameTitle {...game.text()} />
          </a>
        ))}
      </nav>
      <div class={styles.unfinished}>
        {unfinished.map(({ code, setup }) => (
          <Button key={code} class={styles.resume} href={roomAddress(code)}>
            <Ornament name={gameOf(setup).resumeIcon} />
            <span>
              {t("common.keepPlaying")}
              <small>{gameOf(setup).titleOf(setup)}</small>
            </span>
            {setup.players.slice(0, 3).map(({ animal }) => (
              <Animal key={animal} animal={animal} class={styles.animal} />
            ))}
          </Button>
        ))}
        {backend.abilities.classes && (
          <Button class={styles.resume} href={place ? joinAddress(place) : JOIN}>
            <Ornament name="school" />
            <span>{place ? t("classroom.backToClass") : t("classroom.pupil.join")}</span>
          </Button>
        )}
        {place && (
          <Button class={styles.resume} href={JOIN}>
            <span>{t("classroom.pupil.join")}</span>
          </Button>
        )}
        <Button class={styles.door} href={MY_LESSONS}>
          <Icon name="print" />
          <span>
            {t("planning.door")}
            <small>{t("planning.doorAbout")}</small>
          </span>
        </Button>
      </div>
      <footer>
        <nav class={styles.forAdults} aria-label={t("common.menu.title")}>
          {led && Date.now() - led.played_at < LESSON_KEPT && (
            <Link
              to={consoleAddress(led.code)}
              icon="sliders"
              label={`${t("classroom.console.title")} ${spacedCode(led.code)}`}
            />
          )}
          <Link to={FAMILY} icon="people" label={t("planning.family")} />
          <Link to={PROGRESS} icon="chart" label={t("progress.title")} />
        </nav>
        {t("common.credits")}
      </footer>
    </main>
  );
}

function Link({ to, icon, label }: { to: string; icon: IconName; label: string }) {
  return (
    <Button class={styles.adultLink} href={to}>
      <Icon name={icon} />
      {label}
    </Button>
  );
}

function GameTitle({ name, blurb }: { name: string; blurb: string }) {
  return (
    <span class={styles.gameTitle}>
      <span>
        <strong>{name}</strong>
        <small>{blurb}</small>
      </span>
      <span class={classes(buttonStyles.round, buttonStyles.primary)}>
        <Icon name="play" />
      </span>
    </span>
  );
}
