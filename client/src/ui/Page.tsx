/** The frame of a page for adults. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../messages";
import { RoundButton } from "./Button";
import { classes } from "./classes";
import { Icon } from "./Picture";
import styles from "./Page.module.css";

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
    document.documentElement.toggleAttribute("data-reading", true);
    return () => document.documentElement.removeAttribute("data-reading");
  }, []);
  return (
    <main class={styles.page} data-compact>
      <header>
        <RoundButton class={styles.round} href={back} onClick={onBack} aria-label={t("teacher.back")}>
          <Icon name="back" />
        </RoundButton>
        <h1>{title}</h1>
      </header>
      {children}
    </main>
  );
}

export function Panel({
  title,
  children,
  class: kind,
}: {
  title: string;
  children: ComponentChildren;
  class?: string;
}) {
  return (
    <section class={classes(styles.panel, kind)}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
