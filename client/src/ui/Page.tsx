/** What the teacher's pages are put together from. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Problem } from "../backend/protocol";
import { problemOf } from "../backend/transport";
import { explain } from "../games/shared/players";
import { t } from "../messages";
import { Dialog } from "./Dialog";
import { Icon } from "./Picture";

export const SHELF = "#/teacher";
export const editAddress = (id: string) => `${SHELF}/edit/${id}`;
export const planAddress = (id: string) => `${SHELF}/plan/${id}`;
export const playAddress = (id: string) => `#/trading/${id}`;

export function Page({
  title,
  back,
  onBack,
  children,
}: {
  title: string;
  back: string;
  onBack?: (event: Event) => void;
  children?: ComponentChildren;
}) {
  // These pages are for reading, so their type does not grow with the screen as the games' does.
  useLayoutEffect(() => {
    document.documentElement.classList.add("at-desk");
    return () => document.documentElement.classList.remove("at-desk");
  }, []);
  return (
    <main class="desk">
      <header>
        <a class="round" href={back} onClick={onBack} aria-label={t.teacher.back}>
          <Icon name="back" />
        </a>
        <h1>{title}</h1>
      </header>
      {children}
    </main>
  );
}

export function Panel({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="panel">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Warning({ problem }: { problem: Problem | null }) {
  return (
    problem && (
      <p class="warning" role="alert">
        {explain(problem)}
      </p>
    )
  );
}

export function Check({
  label,
  checked,
  onChange,
}: {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}) {
  return (
    <label class="tickbox">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

export function FileButton({
  label,
  accept,
  onFile,
}: {
  label: string;
  accept?: string;
  onFile: (file: File) => void;
}) {
  return (
    <label class="button file">
      {label}
      <input
        type="file"
        accept={accept}
        onChange={({ currentTarget: field }) => {
          const file = field.files?.[0];
          if (file) onFile(file);
          field.value = ""; // so that the same file, mended, can be chosen again
        }}
      />
    </label>
  );
}

export function Confirm({
  question,
  yes,
  no,
  onYes,
  onNo,
}: {
  question: string;
  yes: string;
  no: string;
  onYes: () => void;
  onNo: () => void;
}) {
  return (
    <Dialog title={question} onClose={onNo}>
      <div class="side-by-side">
        <button type="button" class="button" onClick={onYes}>
          {yes}
        </button>
        <button type="button" class="button primary" onClick={onNo}>
          {no}
        </button>
      </div>
    </Dialog>
  );
}

/** Runs one job at a time, and keeps why the last one failed. */
export function useJob() {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<Problem | null>(null);
  async function run(job: () => Promise<unknown>) {
    if (busy) return;
    setBusy(true);
    setProblem(null);
    await job().catch((error) => setProblem(problemOf(error)));
    setBusy(false);
  }
  return { busy, problem, run };
}

export const toggled = <T,>(items: T[], item: T, on: boolean) => [
  ...items.filter((each) => each !== item),
  ...(on ? [item] : []),
];
