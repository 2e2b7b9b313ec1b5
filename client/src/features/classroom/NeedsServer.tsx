import { t } from "../../messages";
import { FULL_EDITION } from "../../ui/addresses";

/** Stands where the static site lacks classes. */
export function NeedsServer() {
  return (
    <p class="needs-server">
      {t("site.needs.class")} <a href={FULL_EDITION}>{t("site.howToGet")}</a>
    </p>
  );
}
