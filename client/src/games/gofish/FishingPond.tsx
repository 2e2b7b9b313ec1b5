import { classes } from "../../ui/classes";
import { Animal, Ornament } from "../../ui/Picture";
import { CardBack } from "./cards";
import styles from "./FishingPond.module.css";

/** The stock, spread out in the middle of the table, with the one who fishes on its bank. */
export function FishingPond({ animal }: { animal: string }) {
  return (
    <span class={styles.pond} data-spot="pond" aria-hidden="true">
      <Animal animal={animal} class={styles.angler} />
      <Ornament name="fishing-pole" class={styles.pole} />
      <CardBack class={classes(styles.card, styles.left)} />
      <CardBack class={styles.card} />
      <CardBack class={classes(styles.card, styles.right)} />
    </span>
  );
}
