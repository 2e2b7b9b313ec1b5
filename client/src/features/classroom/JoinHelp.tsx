import type { LeadView } from "../../backend/protocol";
import { t } from "../../messages";
import { CONNECTION_TEST } from "../../ui/addresses";
import { Choice } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { type JoinInfo, typedAddress } from "./Invitation";
import { ToPaper } from "./ToPaper";
import textStyles from "../../ui/text.module.css";
import styles from "./JoinHelp.module.css";

export function JoinHelp({ view, joinInfo, onClose }: { view: LeadView; joinInfo: JoinInfo; onClose: () => void }) {
  const { network, address, choose } = joinInfo;
  const reached =
    view.at_the_door + new Set(view.pupils.filter(({ online }) => online).map(({ tablet }) => tablet)).size;
  return (
    <Dialog title={t("classroom.help.title")} onClose={onClose}>
      <p class={textStyles.warning} role="status">
        {address ? t("classroom.help.reached", { count: reached }) : t("classroom.help.notOpen")}
      </p>
      <ol class={styles.numbered}>
        <li>{t("classroom.help.sameWifi")}</li>
        <li>{t("classroom.help.runTest", { address: address ? address.url + CONNECTION_TEST : CONNECTION_TEST })}</li>
        <li>{t("classroom.help.firewall")}</li>
        <li>{t("classroom.help.isolation")}</li>
      </ol>
      {network && network.addresses.length > 1 && (
        <Choice
          class={styles.addressChoice}
          label={t("classroom.help.otherAddresses")}
          options={network.addresses.map(({ url }) => url)}
          value={address?.url ?? ""}
          onChange={choose}
          show={typedAddress}
        />
      )}
      <ToPaper code={view.code} />
    </Dialog>
  );
}
