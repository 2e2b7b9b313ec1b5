/** The worker: it stands where the server would, and answers the page's questions one at a time. */

import type { Question, Report, Start } from "../messages";
import type { PythonBytes } from "./api";
import { DatabaseFile } from "./file";
import { Keeper } from "./keeper";
import { startPyodide } from "./pyodide";

/** The Python class of the same name. */
interface Tab {
  answer(name: string, body: string, data: PythonBytes, now: number): string | PythonBytes;
  catch_up(): void;
}

const FETCHING_SHARE = 0.75;

const report = (message: Report) => postMessage(message);

function fault(error: unknown): string {
  console.error(error);
  return JSON.stringify({ problem: { code: "site-fault", message: "", details: {} } });
}

async function begin(start: Start) {
  let shown = 0;
  const progress = (share: number) => {
    if (share - shown < 0.05) return;
    shown = share;
    report({ kind: "progress", share });
  };
  const python = await startPyodide(start, (share) => progress(share * FETCHING_SHARE));
  progress(0.9);
  const openTab = python.pyimport<(folder: string) => Tab>("swapfish.browser.inside.tab.Tab");
  const file = new DatabaseFile(python.FS, "/saved");
  let opened: Tab | undefined;
  const keeper = new Keeper(start.database, file, () => opened?.catch_up());
  await keeper.keeping(() => {
    try {
      opened = openTab(file.folder);
    } catch {
      keeper.giveUp("unreadable");
    }
  });
  const tab = opened ?? openTab("/unsaved");
  const bytesOf = python.runPython("lambda buffer: buffer.to_bytes() if buffer else b''") as (
    data?: ArrayBuffer,
  ) => PythonBytes;
  report({ kind: "ready", unsaved: keeper.unsaved });

  function ask({ name, body, now }: Question, data?: ArrayBuffer) {
    const bytesIn = bytesOf(data);
    try {
      const answer = tab.answer(name, body, bytesIn, now);
      if (typeof answer === "string") return answer;
      const bytes = answer.toJs();
      answer.destroy();
      return bytes;
    } catch (error) {
      return fault(error);
    } finally {
      bytesIn.destroy();
    }
  }

  return async (question: Question) => {
    let answer: string | Uint8Array<ArrayBuffer>;
    try {
      const data = await question.file?.arrayBuffer();
      answer = await keeper.keeping(() => ask(question, data));
    } catch (error) {
      answer = fault(error);
    }
    report({ kind: "answer", id: question.id, answer, unsaved: keeper.unsaved });
  };
}

self.onmessage = ({ data: start }: MessageEvent<Start>) => {
  const begun = begin(start);
  let turn: Promise<unknown> = begun.catch((error) => {
    console.warn(error);
    const tooOld = error instanceof SyntaxError || error instanceof WebAssembly.CompileError;
    report({ kind: "failed", failure: tooOld ? "too-old" : "not-loaded" });
    return new Promise(() => undefined);
  });
  self.onmessage = ({ data: question }: MessageEvent<Question>) => {
    turn = turn.then(async () => (await begun)(question));
  };
};
