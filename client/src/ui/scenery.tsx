import { classes } from "./classes";
import { Ornament } from "./Picture";
import styles from "./scenery.module.css";

function LilyPad({ class: kind }: { class?: string }) {
  return (
    <svg class={classes(styles.lily, kind)} viewBox="0 0 100 100" aria-hidden="true">
      <path
        d="M50 50 78 12A47 47 0 1 0 92 29z"
        fill="#6fc078"
        stroke="#58ab66"
        stroke-width="3"
        stroke-linejoin="round"
      />
      <path
        d="M50 50 34 16M50 50 13 44M50 50 24 77M50 50l7 37M50 50l35 15"
        stroke="#93d592"
        stroke-width="2.5"
        stroke-linecap="round"
      />
    </svg>
  );
}

function Reeds({ class: kind }: { class?: string }) {
  return (
    <svg class={classes(styles.reeds, kind)} viewBox="0 0 120 200" aria-hidden="true">
      <path
        d="M8 200C12 150 6 110 0 84c20 28 26 74 24 116zM60 200c4-46 22-84 50-104-18 30-30 64-32 104z"
        fill="#4da56b"
      />
      <path d="M34 200c2-60 0-100-4-150M56 200c0-50 6-86 14-118" fill="none" stroke="#3d8f5c" stroke-width="4" />
      <path d="m30 56-3-32M70 86l7-28" stroke="#96603c" stroke-width="13" stroke-linecap="round" />
      <path d="M30 200c2-36 10-62 22-84-4 28-4 56-2 84zM76 200c8-24 22-42 42-50-12 14-22 30-26 50z" fill="#6fc078" />
    </svg>
  );
}

export function Pond() {
  return (
    <div class={classes(styles.scenery, styles.pond)} aria-hidden="true">
      <i class={classes(styles.ripple, styles.one)} />
      <i class={classes(styles.ripple, styles.two)} />
      <i class={classes(styles.ripple, styles.three)} />
      <Ornament name="fish" class={classes(styles.swimmer, styles.one)} />
      <Ornament name="tropical-fish" class={classes(styles.swimmer, styles.two)} />
      <LilyPad class={styles.one} />
      <LilyPad class={styles.two} />
      <LilyPad class={styles.three} />
      <Ornament name="lotus" class={styles.blossom} />
      <Reeds class={styles.left} />
      <Reeds class={styles.right} />
      <svg class={styles.shore} viewBox="0 0 1200 100" preserveAspectRatio="none" aria-hidden="true">
        <path d="M0 44C160 26 300 8 600 8s440 22 600 34v58H0z" fill="#e6f8f7" opacity="0.7" />
        <path d="M0 50C170 34 320 17 600 17s430 20 600 32v51H0z" fill="#f7e6b5" />
        <path d="M0 60c190-4 330-26 600-26s410 20 600 26v40H0z" fill="#a8dc8b" />
        <path d="M0 76c220-8 380 6 600 6s400-16 600-8v26H0z" fill="#93d07c" />
      </svg>
    </div>
  );
}

const FLAGS = 28;

export function Square() {
  return (
    <div class={classes(styles.scenery, styles.square)} aria-hidden="true">
      <i class={classes(styles.cloud, styles.one)} />
      <i class={classes(styles.cloud, styles.two)} />
      <svg class={styles.town} viewBox="0 0 1200 220" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
        {[0, 300, 600, 900].map((x) => (
          <g key={x} transform={`translate(${x})`}>
            <path d="M10 220V110l50-44 50 44v110zM196 220V84h84v136z" fill="#fbd9b0" />
            <path
              d="M2 114 60 60l58 54M188 86l16-26h68l16 26z"
              fill="#f7c29b"
              stroke="#f7c29b"
              stroke-width="8"
              stroke-linejoin="round"
            />
            <path
              d="M30 130h22v26H30zM68 130h22v26H68zM210 106h20v24h-20zM246 106h20v24h-20zM224 166h28v54h-28z"
              fill="#fff3dc"
            />
            <path d="M149 220v-50h8v50z" fill="#e2bd92" />
            <circle cx="153" cy="150" r="34" fill="#cfe6ac" />
          </g>
        ))}
      </svg>
      <div class={styles.bunting}>
        {Array.from({ length: FLAGS }, (_, flag) => flag).map((flag) => (
          <i key={flag} />
        ))}
      </div>
    </div>
  );
}

const PIECES = 36;

export function Confetti() {
  return (
    <div class={styles.confetti} aria-hidden="true">
      {Array.from({ length: PIECES }, (_, piece) => piece).map((piece) => (
        <i key={piece} style={{ left: `${(piece * 37) % 100}%`, animationDelay: `${((piece * 7) % 12) / 8}s` }} />
      ))}
    </div>
  );
}
