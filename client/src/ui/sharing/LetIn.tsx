import { backend } from "../../backend";
import { recall } from "../../backend/remembered";
import type { JoinInfo } from "../../backend/useJoinAddresses";
import { t } from "../../messages";
import { Button } from "../Button";
import { classes } from "../classes";
import { Icon } from "../Picture";
import { useJob } from "../useJob";
import { Warning } from "../Warning";
import textStyles from "../text.module.css";
import styles from "./sharing.module.css";

/** Why no other device can reach this server, and the way to change that. */
export function LetIn({ joinInfo: { network, refresh }, class: kind }: { joinInfo: JoinInfo; class?: string }) {
  const key = recall("starter");
  const { busy, problem, run } = useJob();
  if (!network) return null;
  if (!network.networked || network.open)
    return <p class={classes(textStyles.warning, kind)}>{t("classroom.invitation.noNetwork")}</p>;
  return (
    <div class={classes(styles.stack, kind)}>
      <p>{t("classroom.invitation.onlyHere")}</p>
      {key ? (
        <Button primary disabled={busy} onClick={() => run(() => backend.openToNetwork(key).then(refresh))}>
          <Icon name="people" />
          {t("classroom.invitation.letIn")}
        </Button>
      ) : (
        <p class={textStyles.warning}>{t("classroom.invitation.askHost")}</p>
      )}
      <Warning problem={problem} />
    </div>
  );
}
