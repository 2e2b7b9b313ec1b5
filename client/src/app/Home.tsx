import { backend } from "../backend";
import { lastPonds, useChildren } from "../backend/children";
import { useOpenClasses } from "../backend/useOpenClasses";
import { lastClass, ownCenter } from "../features/classroom/lastClass";
import { childsGame, GAMES } from "../games/registry";
import { t } from "../messages";
import { centerAddress, consoleAddress, FAMILY, JOIN, joinAddress, MY_LESSONS, PROGRESS } from "../ui/addresses";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { LanguageButton } from "../ui/LanguageChoice";
import { Icon, type IconName, Ornament } from "../ui/Picture";
import { Pond } from "../ui/scenery";
import { spacedCode } from "../ui/spacedCode";
import { MuteButton } from "../ui/voice";
import { ChildsCorner } from "./ChildsCorner";
import { KeepPlaying } from "./KeepPlaying";
import screenStyles from "../ui/screen.module.css";
import styles from "./Home.module.css";

const LESSON_KEPT = 12 * 60 * 60_000;

export function Home() {
  const { children: family } = useChildren();
  const [animal, choose] = childsGame.useFirstChild(family?.[0]?.member.animal ?? Object.keys(lastPonds())[0] ?? "fox");
  const [led] = useOpenClasses();
  const [place, center] = [lastClass(), ownCenter()];

  return (
    <main class={classes(screenStyles.screen, styles.home)}>
      <Pond />
      <header class={styles.top}>
        <LanguageButton />
        <div class={styles.logo}>
          <h1>
            <Ornament name="tropical-fish" class={styles.picture} />
            {t("common.title")}
          </h1>
          <p>{t("common.tagline")}</p>
        </div>
        <MuteButton />
      </header>
      <ChildsCorner family={family} animal={animal} onChoose={choose}>
        <KeepPlaying family={family} animal={animal} />
      </ChildsCorner>
      <nav class={styles.games}>
        {GAMES.map((game) => (
          <a key={game.kind} class={styles.game} href={`#/${game.kind}`}>
            <game.Art />
            <GameTitle {...game.text()} />
          </a>
        ))}
      </nav>
      <div class={styles.doors}>
        {center && (
          <Button class={styles.resume} href={centerAddress(center)}>
            <span>{t("children.center.back")}</span>
          </Button>
        )}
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
      <strong>{name}</strong>
      <small>{blurb}</small>
    </span>
  );
}
