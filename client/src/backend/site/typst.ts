/** The page's end of the worker that runs Typst. */
import { Watchdog } from "./waiting";
import type { TypstReport, TypstRequest } from "./worker/typst";

const SILENT_SECONDS = { fetching: 45, setting: 300 };

/** Typst or its files did not arrive. The next print tries again. */
export class TypstNotFetched extends Error {}

/**
 * The PDF of a job from `swapfish.printing.browser`. `onShare` gets how much of Typst has been fetched, from 0 to 1, and
 * then `null` when the fetching is over.
 */
export async function typeset(job: Blob, onShare: (share: number | null) => void): Promise<Blob> {
  const { typesetter, typesetterBytes } = document.documentElement.dataset;
  const folder = new URL(`${typesetter}/`, location.href).href;
  const keptAsFetched = Boolean(navigator.serviceWorker?.controller);
  // One worker a kit, because Typst never gives its memory back.
  const worker = new Worker(`${folder}worker.js`, { type: "module" });
  let watchdog: Watchdog | undefined;
  try {
    onShare(0);
    const pdf = await new Promise<Blob>((resolve, reject) => {
      let fetching = true;
      watchdog = new Watchdog(() => reject(fetching ? new TypstNotFetched() : new Error("Typst does not answer")));
      watchdog.allow(SILENT_SECONDS.fetching);
      worker.onerror = () => reject(new TypstNotFetched());
      worker.onmessage = ({ data: report }: MessageEvent<TypstReport>) => {
        if (report.kind === "progress") {
          fetching = report.share !== null;
          watchdog?.allow(SILENT_SECONDS[fetching ? "fetching" : "setting"]);
          onShare(report.share);
        } else if (report.kind === "done") resolve(new Blob([report.pdf], { type: "application/pdf" }));
        else reject(report.kind === "not-fetched" ? new TypstNotFetched(report.cause) : new Error(report.cause));
      };
      worker.postMessage({ job, folder, bytes: Number(typesetterBytes) } satisfies TypstRequest);
    });
    if (!keptAsFetched) keepForOffline();
    return pdf;
  } finally {
    watchdog?.stop();
    worker.terminate();
    onShare(null);
  }
}

/** For a print so early in the first visit that the service worker did not see the files go by. */
function keepForOffline(): void {
  navigator.serviceWorker?.ready.then(
    ({ active }) => active?.postMessage("printed"),
    () => undefined,
  );
}
