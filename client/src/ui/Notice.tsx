import type { ComponentChildren } from "preact";
import type { Problem } from "../backend/protocol";
import type { RoomProblems } from "../backend/useRoom";
import { explain, t } from "../messages";
import { Button } from "./Button";
import { classes } from "./classes";
import { Icon, Ornament } from "./Picture";
import { Pond } from "./scenery";
import screenStyles from "./screen.module.css";
import textStyles from "./text.module.css";

/** Stands in for a room that is on its way, or that cannot be shown. */
export function Notice({ problem, children }: { problem: Problem | null; children?: ComponentChildren }) {
  return (
    <main class={classes(screenStyles.screen, screenStyles.notice)}>
      <Pond />
      <Ornament name={problem ? "blowfish" : "tropical-fish"} class={screenStyles.bobbing} />
      <div role="status">
        <h1>{problem ? explain(problem) : t("common.loading")}</h1>
      </div>
      {problem && (
        <div class={screenStyles.noticeWays}>
          {children}
          <Button primary={!children} href="#/">
            <Icon name="home" />
            {t("common.home")}
          </Button>
        </div>
      )}
    </main>
  );
}

export function Toast({ problems: { connection, command } }: { problems: RoomProblems }) {
  const problem = connection ?? command;
  return (
    problem && (
      <p class={textStyles.toast} role="alert">
        {connection?.code === "unreachable" ? t("common.offline") : explain(problem)}
      </p>
    )
  );
}
