/** The frame of a page for adults. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../messages";
import { Icon } from "./Picture";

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
        <a class="round" href={back} onClick={onBack} aria-label={t("teacher.back")}>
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
