import { useEffect } from "preact/hooks";
import type { LeadView } from "../../backend/protocol";
import type { JoinInfo } from "../../backend/useJoinAddresses";
import { t } from "../../messages";
import { CONNECTION_TEST } from "../../ui/addresses";
import { Choice } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { LetIn } from "../../ui/sharing/LetIn";
import { Warning } from "../../ui/Warning";
import { typedAddress } from "./Invitation";
import { OtherWays } from "./OtherWays";
import textStyles from "../../ui/text.module.css";
import styles from "./JoinHelp.module.css";

export function JoinHelp({ view, joinInfo, onClose }: { view: LeadView; joinInfo: JoinInfo; onClose: () => void }) {
  const { network, address, choose, problem } = joinInfo;
  // Python counts them, since only it can tell another device from another window of this computer.
  useEffect(() => void joinInfo.refresh(), [view.at_the_door, view.pupils.filter(({ online }) => online).length]);
  return (
    <Dialog title={t("classroom.help.title")} onClose={onClose}>
      <Warning problem={problem} />
      {!address && <LetIn joinInfo={joinInfo} />}
      {address && network && (
        <>
          <p class={textStyles.warning} role="status">
            {t("classroom.help.reached", { count: network.reached })}
          </p>
          <ol class={styles.numbered}>
            <li>{t("classroom.help.sameWifi")}</li>
            <li>{t("classroom.help.runTest", { address: address.url + CONNECTION_TEST })}</li>
            <li>{t("classroom.help.firewall")}</li>
            <li>{t("classroom.help.isolation")}</li>
          </ol>
          {network.addresses.length > 1 && (
            <Choice
              class={styles.addressChoice}
              label={t("classroom.help.otherAddresses")}
              options={network.addresses.map(({ url }) => url)}
              value={address.url}
              onChange={choose}
              show={typedAddress}
            />
          )}
        </>
      )}
      <OtherWays view={view} explained />
    </Dialog>
  );
}
