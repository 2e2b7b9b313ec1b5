import { ANIMALS } from "../backend/protocol";
import { usePictureAddress } from "../backend/usePictureAddress";
import { classes } from "./classes";
import type { OrnamentName } from "./ornaments";
import styles from "./Picture.module.css";

export function Picture({ name, class: kind, alt = "" }: { name: string; class?: string; alt?: string }) {
  return <img class={classes(styles.picture, kind)} src={usePictureAddress(name)} alt={alt} draggable={false} />;
}

export function Ornament(props: { name: OrnamentName; class?: string; alt?: string }) {
  return <Picture {...props} />;
}

export function Animal({ animal, alt, class: kind }: { animal: string; alt?: string; class?: string }) {
  return <Picture name={ANIMALS[animal as keyof typeof ANIMALS]} class={kind} alt={alt} />;
}

const ICONS = {
  home: "M3.5 11.5 12 4l8.5 7.5M6 10v10h4v-5.5h4V20h4V10",
  menu: "M4 7h16M4 12h16M4 17h16",
  check: "m5 12.5 4.8 5L19 7",
  close: "M6 6l12 12M18 6 6 18",
  play: "M8 5.5v13L18.5 12zM10 9v6l4.5-3z",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  again: "M19 12.5a7 7 0 1 1-2.3-5.7M17.5 3v4.5H13",
  swap: "M4 8h15m-4-4 4 4-4 4M20 16H5m4-4-4 4 4 4",
  next: "M5 12h14m-6-6 6 6-6 6",
  help: "M8.5 8.5a3.5 3.5 0 1 1 5.2 3.1c-1.1.6-1.7 1.4-1.7 2.6M12 19v.1",
  eye: "M2.5 12S6 6 12 6s9.5 6 9.5 6-3.5 6-9.5 6-9.5-6-9.5-6M12 10.5a1.5 1.5 0 1 0 .01 0",
  print: "M7 8V4h10v4M7 17H4V8h16v9h-3M7 13h10v7H7z",
  back: "M19 12H5m6-6-6 6 6 6",
  sound: "M4 9.5v5h3.5L12 18.5v-13L7.5 9.5zM15.5 9.5a4 4 0 0 1 0 5M18.5 6.5a8.5 8.5 0 0 1 0 11",
  silent: "M4 9.5v5h3.5L12 18.5v-13L7.5 9.5zM16 9.5l5 5m0-5-5 5",
  ear: "M6.5 9a5.5 5.5 0 0 1 11 0c0 4.5-4 4.5-4.5 8.5a3.3 3.3 0 0 1-6.3.8M10.2 9.3a1.8 1.8 0 0 1 3.6-.3",
  globe: "M12 3a9 9 0 1 0 .01 0M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  people: "M9 4.5a3 3 0 1 0 .01 0M3 20a6 6 0 0 1 12 0M16 5a3 3 0 0 1 0 5.5M18 14.5a6 6 0 0 1 3 5.5",
  screen: "M3 5h18v11H3zM8 20h8M12 16v4",
  chart: "M5 20v-7M12 20V4M19 20V9",
  save: "M12 4v11m-4.5-4.5L12 15l4.5-4.5M4 20h16",
  pause: "M8.5 5v14M15.5 5v14",
  undo: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  pencil: "m4 20 1-4.5L16.5 4 20 7.5 8.5 19z",
  link: "M10 14a4 4 0 0 0 5.7 0l3.3-3.3A4 4 0 0 0 13.3 5L12 6.3M14 10a4 4 0 0 0-5.7 0L5 13.3A4 4 0 0 0 10.7 19l1.3-1.3",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
};

export type IconName = keyof typeof ICONS;

export function Icon({ name, class: kind }: { name: IconName; class?: string }) {
  return (
    <svg class={classes(styles.icon, kind)} viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
