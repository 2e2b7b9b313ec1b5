import { FULL_EDITION } from "../../backend/site/edition";
import { t } from "../../messages";
import "../../app/site.css";

/** Stands where the static site lacks something. */
export function NeedsServer({ what }: { what: keyof typeof t.site.needs }) {
  return (
    <p class="needs-server">
      {t.site.needs[what]} <a href={FULL_EDITION}>{t.site.howToGet}</a>
    </p>
  );
}
