import { useRef, useState } from "preact/hooks";
import { t } from "../../messages";
import { Button } from "../Button";
import { Icon } from "../Picture";
import formStyles from "../forms.module.css";
import styles from "./sharing.module.css";

export function CopyLink({ link }: { link: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [tried, setTried] = useState<{ link: string; copied: boolean } | null>(null);
  const copied = tried?.link === link ? tried.copied : null;

  function select() {
    field.current?.focus();
    field.current?.setSelectionRange(0, link.length, "backward");
  }

  function copy() {
    select();
    // Unlike `navigator.clipboard`, this works over plain HTTP.
    setTried({ link, copied: document.execCommand("copy") });
  }

  return (
    <div class={styles.copyLink}>
      <label class={formStyles.entry}>
        {t("sharing.link")}
        <input ref={field} readOnly value={link} onClick={select} />
      </label>
      <Button onClick={copy}>
        <Icon name={copied ? "check" : "link"} />
        <span aria-live="polite">{t(copied ? "sharing.copied" : "sharing.copy")}</span>
      </Button>
      {copied === false && <small role="alert">{t("sharing.copyByHand")}</small>}
    </div>
  );
}
