import type { GoFishScreen, GoFishSetup } from "../../../backend/protocol";
import { USUAL_GO_FISH } from "../../../backend/protocol";
import { t } from "../../../messages";
import { Choice } from "../../../ui/controls";
import type { ClassroomScreens } from "../../shared/game";
import { HelpChoice } from "../choices";
import { GoFishGame } from "../Game";
import { GoFishChoices } from "./Choices";
import { stageOf, TableRoster } from "./Roster";
import { Tables, Ways } from "./slides";
import rosterStyles from "../../shared/roster.module.css";

export const classroomScreens: ClassroomScreens<GoFishSetup, GoFishScreen> = {
  text() {
    return {
      deal: t("classroom.controls.start"),
      again: t("common.playAgain"),
      end: t("classroom.controls.end"),
      endQuestion: t("classroom.controls.endQuestion"),
      roster: t("classroom.roster.tables"),
      mainSlide: t("classroom.slides.tables"),
    };
  },
  usualSetup: USUAL_GO_FISH,
  Choices: GoFishChoices,
  sharesDevices: true,

  stageOf,
  slides: () => ["demo", "ways"],
  resultsSlide: "ways",
  Slide: ({ view, game }) =>
    view.switches.slide === "ways" || stageOf(view) === "over" ? (
      <Ways ways={view.ways} />
    ) : (
      <Tables view={view} game={game} />
    ),
  Roster: TableRoster,
  Destinations({ view, pupil, onMove }) {
    const tables = view.tables.map(({ table }) => table);
    const newTable =
      Array.from({ length: tables.length + 1 }, (_, at) => at + 1).find((each) => !tables.includes(each)) ?? 1;
    return (
      <Choice
        class={rosterStyles.destinations}
        label={t("classroom.pupilActions.toTable")}
        options={[...tables, newTable]}
        value={view.tables.find(({ pupils }) => pupils.includes(pupil.number))?.table ?? 0}
        onChange={onMove}
        show={(table) => (table === newTable ? t("classroom.pupilActions.newTable") : table)}
      />
    );
  },
  PupilSettings: ({ pupil, send }) => (
    <HelpChoice value={pupil.player.help} onChange={(help) => send({ kind: "set-help", pupil: pupil.number, help })} />
  ),

  // The key gives a fresh screen, and so a cover, when the device's seats change in mid-game.
  PupilPlay: ({ view: { desk, may_deal }, ...props }) => (
    <GoFishGame
      key={props.latest.screen.held.join()}
      {...props}
      led={!(props.latest.over && may_deal)}
      shared={desk.pupils.length > 1 || desk.mates.some(({ animal }) => desk.door.waiting.includes(animal))}
    />
  ),
};
