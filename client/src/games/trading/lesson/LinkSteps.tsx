/** The steps that take the place of dealing, when the tablets are the cards. */
import type { LinkView, TradingRoundCards } from "../../../backend/protocol";
import { t } from "../../../messages";
import { classLink, runAddress } from "../../../ui/addresses";
import { Button } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import { Panel } from "../../../ui/Page";
import { fitsQr, Qr } from "../../../ui/Qr";
import { Scroller } from "../../../ui/Scroller";
import { CopyLink } from "../../../ui/sharing/CopyLink";
import { DestinationNote, LocalWarning, useDestination } from "../../../ui/sharing/Destination";
import { NextStep, roundName, StepButtons, StepForm } from "../../shared/lesson";
import type { TradingRun } from "./run";
import { Values } from "./Values";
import lessonStyles from "../../shared/lesson.module.css";
import dealStyles from "./Deal.module.css";
import styles from "./Link.module.css";

interface Props {
  run: TradingRun;
  link: LinkView;
}

export function ShowLink({ run, link }: Props) {
  const destination = useDestination();
  const address = destination.home && classLink(destination.home, link.fragment);
  const { left = 0, total = 0, running } = run.rounds[run.round]?.time ?? {};
  const next = running || left < total ? "trade" : run.round > 0 ? "values" : "words";
  return (
    <div class={styles.showing}>
      <div class={styles.code}>
        {address &&
          (fitsQr(address) ? <Qr class={styles.qr} text={address} label={t("sharing.qr")} /> : t("sharing.noQr"))}
      </div>
      <div class={styles.beside}>
        <Scroller class={styles.notes} label={t("paper.steps.link")}>
          <div data-compact>
            <LocalWarning destination={destination} />
            <ol class={styles.toDo}>
              <li>{t("sharing.class.scan")}</li>
              <li>{t("sharing.class.tapNumber")}</li>
              {run.round > link.first_round && <li>{t("sharing.class.goToRound", tabletRound(run, link))}</li>}
            </ol>
            {address && <CopyLink link={address} />}
            <p>
              {link.late.length > 0
                ? t("sharing.class.late", { numbers: link.late.map(String) })
                : t("sharing.class.noSpare")}
            </p>
            <DestinationNote destination={destination} />
          </div>
        </Scroller>
        <StepButtons>
          <Outdated run={run} link={link} />
          <NextStep run={run} step={next} />
        </StepButtons>
      </div>
    </div>
  );
}

/** Each tablet deals itself the round's hand, so the class only has to be on the same round. */
export function LinkValues({ run, link, cards }: Props & { cards: TradingRoundCards }) {
  return (
    <>
      <StepForm step="values">
        <div class={dealStyles.dealing}>
          <Panel title={roundName(run, run.round)}>
            <p class={styles.round}>{t("sharing.class.onTablet", tabletRound(run, link))}</p>
            <ol class={classes(dealStyles.howToDeal, styles.wholeWords)}>
              <li>
                {run.round > link.first_round
                  ? t("sharing.class.goToRound", tabletRound(run, link))
                  : t("sharing.class.checkNumber")}
              </li>
              <li>{t("sharing.class.lookAtHand")}</li>
              <li>{t("sharing.class.atTheBell")}</li>
            </ol>
          </Panel>
          <Panel title={t("trading.board")}>
            <Values cards={cards} />
          </Panel>
        </div>
        <HowToSwap />
      </StepForm>
      <StepButtons>
        <Outdated run={run} link={link} />
        <NextStep run={run} step="trade" />
      </StepButtons>
    </>
  );
}

/** A swap on tablets has steps that paper has not, and the class learns them together. */
function HowToSwap() {
  return (
    <ol class={styles.howToSwap} aria-label={t("sharing.class.swap.title")}>
      {(["meet", "choose", "offer", "reply"] as const).map((step) => (
        <li key={step}>{t(`sharing.class.swap.${step}`)}</li>
      ))}
    </ol>
  );
}

const tabletRound = (run: TradingRun, link: LinkView) => ({ round: run.round - link.first_round + 1 });

function Outdated({ run, link }: Props) {
  if (!link.outdated) return null;
  return (
    <Button class={lessonStyles.noticeKey} href={runAddress(run.lesson, run.id, "class")}>
      {t("sharing.class.changed")}
    </Button>
  );
}
