import type { RoomView } from "../backend/protocol";
import { t } from "../messages";
import { gameOf } from "./registry";

export function HowToPlay({ screen }: { screen: RoomView["screen"] }) {
  const { Rules } = gameOf(screen);
  return (
    <>
      <h3>{t("common.howToPlay")}</h3>
      <Rules screen={screen} />
    </>
  );
}
