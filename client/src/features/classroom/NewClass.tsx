import { useState } from "preact/hooks";
import type { Desk } from "../../backend/desk";
import type { ClassSetup, Opening } from "../../backend/protocol";
import { recall, remember } from "../../backend/remembered";
import { json } from "../../backend/request";
import { Trouble } from "../../backend/transport";
import { useOpenClasses } from "../../backend/useOpenClasses";
import { TryRules } from "../../games/trials/TryRules";
import { language, t } from "../../messages";
import { Choice, Stepper } from "../../ui/controls";
import { GroupChoice, useGroupChoice } from "../../ui/GroupChoice";
import { Page, Panel, useJob, Warning } from "../../ui/Page";
import { Icon } from "../../ui/Picture";
import { HOME_GROUP } from "../progress/addresses";
import { consoleAddress, spacedCode } from "./addresses";
import { ClassForm, usualClass, usualGoFish, usualTrading } from "./ClassForm";

function firstSetup(family: boolean, deck?: string): ClassSetup {
  const last = recall("class-setup") as ClassSetup | null;
  if (deck || last?.kind !== "class" || last.family !== family)
    return usualClass(deck ? usualTrading(deck) : usualGoFish(), family);
  const usual = last.game.kind === "trading" ? usualTrading() : usualGoFish();
  return { ...usualClass(usual, family), ...last, game: { ...usual, ...last.game } as ClassSetup["game"] };
}

export function NewClass({ desk, family, deck }: { desk: Desk; family: boolean; deck?: string }) {
  const text = t.classroom.setup;
  const [setup, setSetup] = useState(() => firstSetup(family, deck));
  const [pupils, setPupils] = useState(30);
  const group = useGroupChoice(family ? HOME_GROUP : null);
  const classes = useOpenClasses();
  const { busy, problem, run } = useJob();
  const { game } = setup;
  const when = (time: number, timeStyle?: "short") =>
    new Date(time).toLocaleString(language, {
      month: "short",
      day: "numeric",
      ...(timeStyle && { hour: "numeric", minute: "2-digit" }),
    });

  function playAs(family: boolean) {
    setSetup({ ...setup, family, traders: usualClass(game, family).traders });
    if (!group.id || group.id === HOME_GROUP) group.choose(family ? HOME_GROUP : null);
  }

  async function open() {
    const { code, refusal } = await json<Opening>("rooms", { body: await group.applyTo(setup) });
    if (refusal) throw new Trouble(refusal);
    // Without the words, which may have been edited by next time.
    const kept = game.kind === "trading" ? { ...game, words: null } : game;
    remember("class-setup", { ...setup, game: kept });
    if (code) location.hash = consoleAddress(code);
  }

  return (
    <Page title={t.classroom.title} back="#/">
      {classes.length > 0 && (
        <Panel title={text.yourRooms}>
          <div class="actions">
            {classes.map(({ code, played_at, expires_at }) => (
              <a key={code} class="button open-class" href={consoleAddress(code)}>
                <span>
                  {spacedCode(code)}
                  <small>{text.used(when(played_at, "short"), when(expires_at))}</small>
                </span>
              </a>
            ))}
          </div>
        </Panel>
      )}
      <div class="two-columns">
        <Panel title={text.newRoom}>
          <Choice
            label={text.who}
            options={[false, true]}
            value={setup.family}
            onChange={playAs}
            show={(chosen) => (chosen ? text.family : text.aClass)}
          />
          <ClassForm desk={desk} value={setup} onChange={setSetup} />
        </Panel>
        <div>
          <Panel title={t.progress.keepTitle}>
            <GroupChoice {...group} />
          </Panel>
          <Panel title={t.lab.title}>
            <TryRules setup={game} pupils={game.kind === "trading" ? pupils : setup.table_size}>
              {game.kind === "trading" && (
                <Stepper label={text.pupils} value={pupils} limits={[2, 60]} onChange={setPupils} />
              )}
            </TryRules>
          </Panel>
        </div>
      </div>
      <div class="action-bar">
        <Warning problem={problem} />
        <span>{text.privacy}</span>
        <button
          type="button"
          class="button primary"
          disabled={busy || (game.kind === "trading" && !game.words)}
          onClick={() => run(open)}
        >
          <Icon name="people" />
          {text.open}
        </button>
      </div>
    </Page>
  );
}
