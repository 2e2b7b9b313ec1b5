import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { classes } from "./classes";
import styles from "./Qr.module.css";

const QUIET_ZONE = 4;
/** Beyond this, fewer and larger squares help a camera more than error correction does. */
const SHORT = 400;
const LONGEST = 2953;

/** For an address, which is all ASCII. */
export const fitsQr = (text: string) => text.length <= LONGEST;

export function Qr({ text, label, class: kind }: { text: string; label: string; class?: string }) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { ecc: text.length > SHORT ? "L" : "M", border: QUIET_ZONE });
    return { size, path: data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("") };
  }, [text]);
  return (
    <svg class={classes(styles.qr, kind)} role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`}>
      <path d={path} shape-rendering="crispEdges" />
    </svg>
  );
}
