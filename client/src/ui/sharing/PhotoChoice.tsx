import type { ShareRequest } from "../../backend/protocol";
import { t } from "../../messages";
import { Choice } from "../controls";
import textStyles from "../text.module.css";

export type ForPhotos = ShareRequest["photos"];

const MOST_NAMED = 6;

/** What stands in for the photos of these words, which no link can hold. */
export function PhotoChoice(props: { words: string[]; value: ForPhotos; onChange: (value: ForPhotos) => void }) {
  if (props.words.length === 0) return null;
  const [words, more] = [props.words.slice(0, MOST_NAMED), props.words.length - MOST_NAMED];
  return (
    <>
      <p class={textStyles.warning}>
        {t("sharing.photos.cannot")}{" "}
        <bdi>{more > 0 ? t("teacher.someWordsAndMore", { words, more }) : t("teacher.someWords", { words })}</bdi>
      </p>
      <Choice
        label={t("sharing.photos.instead")}
        options={["pictures", "text"] as const}
        value={props.value}
        onChange={props.onChange}
        show={(each) => t(`sharing.photos.${each}`)}
      />
    </>
  );
}
