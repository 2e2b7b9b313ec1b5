/** "Your first lesson". The text is each language's guide.json, and scripts/screenshots.py takes the pictures. */
import { useEffect, useState } from "preact/hooks";
import { UNREACHABLE } from "../../backend/problems";
import type { Game } from "../../games/shared/game";
import { language, t } from "../../messages";
import { MY_LESSONS, NEW_LESSON } from "../../ui/addresses";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { LanguageButton } from "../../ui/LanguageChoice";
import { Page } from "../../ui/Page";
import { Icon } from "../../ui/Picture";
import { Warning } from "../../ui/Warning";
import pageStyles from "../../ui/Page.module.css";
import styles from "./Guide.module.css";

interface GuideText {
  print: string;
  games: Record<
    Game["kind"],
    { about: string; steps: Record<string, { title: string; text: string; picture: string }> }
  >;
}

const addressOf = (file: string) => new URL(/* @vite-ignore */ `guide/${file}`, import.meta.url).href;

export function Guide({ game }: { game: Game }) {
  return (
    <Page title={t("planning.guideTo", { game: game.text().name })} back={MY_LESSONS}>
      <Steps key={language} kind={game.kind} />
    </Page>
  );
}

function Steps({ kind }: { kind: Game["kind"] }) {
  const [guide, setGuide] = useState<GuideText | "failed" | null>(null);
  useEffect(() => {
    if (guide) return;
    fetch(addressOf(`${language}.json`))
      .then((response) => (response.ok ? response.json() : "failed"))
      .then(setGuide, () => setGuide("failed"));
  }, [guide]);

  if (!guide) return <p role="status">{t("teacher.working")}</p>;
  if (guide === "failed")
    return (
      <>
        <Warning problem={UNREACHABLE} />
        <Button onClick={() => setGuide(null)}>{t("site.tryAgain")}</Button>
      </>
    );
  const { about, steps } = guide.games[kind];
  return (
    <>
      <p class={styles.about}>{about}</p>
      <div class={classes(pageStyles.actions, pageStyles.unprinted, styles.buttons)}>
        <Button primary href={NEW_LESSON}>
          <Icon name="plus" />
          {t("planning.new")}
        </Button>
        <Button onClick={() => window.print()}>
          <Icon name="print" />
          {guide.print}
        </Button>
        <LanguageButton />
      </div>
      <ol class={styles.steps}>
        {Object.entries(steps).map(([name, { title, text, picture }], at) => (
          <li key={name}>
            <div>
              <h2>{`${at + 1}. ${title}`}</h2>
              <p>{text.split("**").map((part, place) => (place % 2 ? <strong key={place}>{part}</strong> : part))}</p>
            </div>
            <img src={addressOf(`${language}-${kind}-${name}.jpg`)} alt={picture} width={720} height={450} />
          </li>
        ))}
      </ol>
    </>
  );
}
