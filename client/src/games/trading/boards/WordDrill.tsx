import { useEffect, useState } from "preact/hooks";
import type { Word } from "../../../backend/protocol";
import { t } from "../../../messages";
import { Fitted } from "../../../ui/boards/Fitted";
import { Icon, Picture } from "../../../ui/Picture";
import { say } from "../../../ui/voice";

// A presenter's clicker sends the page keys.
const STEPS: Record<string, number> = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 };

/** One word at a time. It stays silent until it is tapped, so that the class can say it first. */
export function WordDrill({ words }: { words: Word[] }) {
  const [turned, setTurned] = useState(0);
  const [quiz, setQuiz] = useState(false);
  const [answered, setAnswered] = useState(false);
  const place = ((turned % words.length) + words.length) % words.length;
  const word = words[place];

  function turn(step: number) {
    setTurned((old) => old + step);
    setAnswered(false);
  }

  function tell() {
    if (word) say(word.spoken, { english: true });
    setAnswered(true);
  }

  useEffect(() => {
    function onKey({ key, target, altKey, metaKey }: KeyboardEvent) {
      if (altKey || metaKey || (target instanceof Element && target.closest("input, select, [role=dialog]"))) return;
      if (STEPS[key]) turn(STEPS[key]);
      if (key === "ArrowDown" || key === "ArrowUp") tell();
    }
    window.addEventListener("keydown", onKey);
    return () => window.removeEventListener("keydown", onKey);
  });

  if (!word) return null;
  const hidden = quiz && !answered && word.picture !== null;
  return (
    <div class="drill">
      <Fitted class="drill-card">
        <button type="button" aria-label={t("boards.listen", { words: word.spoken })} onClick={tell}>
          {word.picture && <Picture key={word.picture} name={word.picture} />}
          <span class={hidden ? "withheld" : ""}>
            <b lang="en">{word.spoken}</b>
            {word.hint && <small>{word.hint}</small>}
          </span>
        </button>
      </Fitted>
      <div class="drill-keys">
        <button type="button" class="round" aria-label={t("boards.previous")} onClick={() => turn(-1)}>
          <Icon name="back" />
        </button>
        <p role="status">{t("boards.place", { at: place + 1, of: words.length })}</p>
        <button type="button" class="round" aria-label={t("boards.next")} onClick={() => turn(1)}>
          <Icon name="next" />
        </button>
        <button
          type="button"
          class="round"
          aria-label={t("boards.hideWords")}
          title={t("boards.hideWords")}
          aria-pressed={quiz}
          onClick={() => setQuiz(!quiz)}
        >
          <Icon name="eye" />
        </button>
      </div>
    </div>
  );
}
