import { useState } from "preact/hooks";
import { backend } from "../backend";
import { problemOf } from "../backend/problems";
import type { Problem, RoomView } from "../backend/protocol";
import type { Send } from "../backend/useRoom";
import { explain, t } from "../messages";
import { Button } from "../ui/Button";
import { Choice, HoldButton } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { download } from "../ui/download";
import { LanguageChoice } from "../ui/LanguageChoice";
import { SoundSwitch } from "../ui/voice";
import { HowToPlay } from "./HowToPlay";
import { gameOf } from "./registry";

interface Props {
  view: RoomView;
  send: Send;
  code: string;
  onClose: () => void;
}

export function Menu({ view, send, code, onClose }: Props) {
  const { screen } = view;
  const { Settings } = gameOf(screen);
  const [problem, setProblem] = useState<Problem | null>(null);

  function save(contents: unknown) {
    download(new Blob([JSON.stringify(contents)], { type: "application/json" }), `${screen.kind}.json`);
  }

  return (
    <Dialog title={t("common.menu.title")} onClose={onClose}>
      <HowToPlay screen={screen} />
      <Choice
        label={t("common.menu.pace")}
        options={["slow", "normal", "quick"] as const}
        value={view.pace}
        show={(pace) => t(`common.menu.paces.${pace}`)}
        onChange={(pace) => send({ kind: "pace", pace })}
      />
      {view.over ? (
        <Button wide onClick={() => backend.record(code).then(save, (error) => setProblem(problemOf(error)))}>
          {t("common.menu.record")}
        </Button>
      ) : (
        <HoldButton label={gameOf(screen).text().finish} onHeld={() => send({ kind: "finish" }).then(onClose)} />
      )}
      {problem && <p role="alert">{explain(problem)}</p>}
      <SoundSwitch />
      {Settings && <Settings view={view} send={send} />}
      <LanguageChoice />
    </Dialog>
  );
}
