import { useState } from "preact/hooks";
import type { Problem, RoomView } from "../backend/protocol";
import { problemOf } from "../backend/transport";
import type { Send } from "../backend/useRoom";
import { t } from "../messages";
import { Choice, HoldButton } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { download } from "../ui/download";
import { LanguageChoice } from "../ui/LanguageChoice";
import { SoundSwitch } from "../ui/voice";
import { RulesOf } from "./shared/HowToPlay";
import { explain } from "./shared/players";

interface Props {
  view: RoomView;
  send: Send;
  record: () => Promise<unknown>;
  onClose: () => void;
}

export function Menu({ view, send, record, onClose }: Props) {
  const { screen } = view;
  const [problem, setProblem] = useState<Problem | null>(null);

  function save(contents: unknown) {
    download(new Blob([JSON.stringify(contents)], { type: "application/json" }), `${screen.kind}.json`);
  }

  return (
    <Dialog title={t.menu.title} onClose={onClose}>
      <Choice
        label={t.menu.pace}
        options={["slow", "normal", "quick"] as const}
        value={view.pace}
        show={(pace) => t.menu.paces[pace]}
        onChange={(pace) => send({ kind: "pace", pace })}
      />
      {view.over ? (
        <button
          type="button"
          class="button wide"
          onClick={() => record().then(save, (error) => setProblem(problemOf(error)))}
        >
          {t.menu.record}
        </button>
      ) : (
        <HoldButton
          label={screen.kind === "go-fish" ? t.menu.finish : t.menu.ring}
          onHeld={() => send({ kind: "finish" }).then(onClose)}
        />
      )}
      {problem && <p role="alert">{explain(problem)}</p>}
      <SoundSwitch />
      <LanguageChoice />
      <RulesOf screen={screen} />
    </Dialog>
  );
}
