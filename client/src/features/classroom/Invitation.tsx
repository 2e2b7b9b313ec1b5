/** How pupils find the room: its address, its code and a QR code. */

import type { JoinInfo } from "../../backend/useJoinAddresses";
import { t } from "../../messages";
import { joinAddress } from "../../ui/addresses";
import { Qr } from "../../ui/Qr";
import { LetIn } from "../../ui/sharing/LetIn";
import { spacedCode } from "../../ui/spacedCode";
import styles from "./Invitation.module.css";

export const typedAddress = (url: string) => url.replace(/^http:\/\//, "").replace(/\/$/, "");

export function Invitation({ code, joinInfo }: { code: string; joinInfo: JoinInfo }) {
  const { address } = joinInfo;
  return (
    <div class={styles.invitation}>
      {address && <Qr class={styles.qr} text={address.url + joinAddress(code)} label={t("classroom.invitation.qr")} />}
      <ol>
        <li>
          {address && <small>{t("classroom.invitation.open")}</small>}
          {address ? (
            <strong class={styles.address}>{typedAddress(address.url)}</strong>
          ) : (
            <LetIn joinInfo={joinInfo} class={styles.closed} />
          )}
        </li>
        <li>
          <small>{t("classroom.invitation.thenType", { join: t("classroom.pupil.join") })}</small>
          <strong class={styles.code}>{spacedCode(code)}</strong>
        </li>
      </ol>
    </div>
  );
}
