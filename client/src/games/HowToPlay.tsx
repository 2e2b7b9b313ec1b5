import { useState } from "preact/hooks";
import type { RoomView } from "../backend/protocol";
import { t } from "../messages";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Picture";
import { gameOf } from "./registry";

/** Folded away at first, since the rules are spoken as they appear. */
export function HowToPlay({ screen }: { screen: RoomView["screen"] }) {
  const { Rules } = gameOf(screen);
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button wide aria-expanded={open} onClick={() => setOpen(!open)}>
        <Icon name="help" />
        {t("common.howToPlay")}
      </Button>
      {open && <Rules screen={screen} />}
    </>
  );
}
