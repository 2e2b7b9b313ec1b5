import type { ComponentChildren } from "preact";
import type { Problem } from "../backend/protocol";
import type { RoomProblems } from "../backend/useRoom";
import { explain, t } from "../messages";
import { Icon, Ornament } from "./Picture";
import { Pond } from "./scenery";

/** Stands in for a room that is on its way, or that cannot be shown. */
export function Notice({ problem, children }: { problem: Problem | null; children?: ComponentChildren }) {
  return (
    <main class="screen notice">
      <Pond />
      <Ornament name={problem ? "blowfish" : "tropical-fish"} class="bobbing" />
      <div role="status">
        <h1>{problem ? explain(problem) : t("common.loading")}</h1>
      </div>
      {problem && (
        <div class="notice-ways">
          {children}
          <a class={children ? "button" : "button primary"} href="#/">
            <Icon name="home" />
            {t("common.home")}
          </a>
        </div>
      )}
    </main>
  );
}

export function Toast({ problems: { connection, command } }: { problems: RoomProblems }) {
  const problem = connection ?? command;
  return (
    problem && (
      <p class="toast" role="alert">
        {connection?.code === "unreachable" ? t("common.offline") : explain(problem)}
      </p>
    )
  );
}
