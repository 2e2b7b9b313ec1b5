/** The one dialog in which anything becomes a link and a QR code. */
import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend";
import { problemOf } from "../../backend/problems";
import type { MadeLink, Problem, Shared } from "../../backend/protocol";
import { t } from "../../messages";
import { openAddress } from "../addresses";
import { Button } from "../Button";
import { Choice } from "../controls";
import { Dialog } from "../Dialog";
import { Icon } from "../Picture";
import { fitsQr, Qr } from "../Qr";
import { Warning } from "../Warning";
import { CopyLink } from "./CopyLink";
import { DestinationNote, LocalWarning, useDestination } from "./Destination";
import { type ForPhotos, PhotoChoice } from "./PhotoChoice";
import styles from "./sharing.module.css";

/** With several `things`, the teacher chooses one by whom it is for. */
export function ShareDialog({ things, onClose }: { things: Shared[]; onClose: () => void }) {
  const [kind, setKind] = useState(things[0]?.kind);
  const [photos, setPhotos] = useState<ForPhotos>("pictures");
  const shared = things.find((each) => each.kind === kind);
  const { made, problem, current } = useLink(shared, photos);
  const destination = useDestination();
  const link = made && current && destination.home && destination.home + openAddress(made.text);
  if (!kind) return null;

  return (
    <Dialog title={t("sharing.share")} onClose={onClose}>
      <div class={styles.dialog} data-compact>
        {things.length > 1 && (
          <Choice
            label={t("sharing.forWhom")}
            options={things.map((each) => each.kind)}
            value={kind}
            onChange={setKind}
            show={(each) => t(`sharing.kinds.${each}.name`)}
          />
        )}
        <p>{t(`sharing.kinds.${kind}.about`)}</p>
        <PhotoChoice words={made?.photos ?? []} value={photos} onChange={setPhotos} />
        <Warning problem={problem} />
        {!link && !problem && !destination.problem && <p role="status">{t("teacher.working")}</p>}
        {link && <LocalWarning destination={destination} />}
        {link && <CopyLink link={link} />}
        {link &&
          (fitsQr(link) ? <Qr class={styles.qr} text={link} label={t("sharing.qr")} /> : <p>{t("sharing.noQr")}</p>)}
        <DestinationNote destination={destination} />
      </div>
    </Dialog>
  );
}

export function ShareButton({ things, label }: { things: Shared[]; label?: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" aria-label={label} onClick={() => setOpen(true)}>
        <Icon name="link" />
        {t("sharing.share")}
      </Button>
      {open && <ShareDialog things={things} onClose={() => setOpen(false)} />}
    </>
  );
}

/** `current` is false while the answer is still that to an earlier choice, whose link must not be copied. */
function useLink(shared: Shared | undefined, photos: ForPhotos) {
  const asked = JSON.stringify([shared, photos]);
  const [answer, setAnswer] = useState<{ asked: string; made?: MadeLink; problem?: Problem } | null>(null);
  useEffect(() => {
    let wanted = true;
    if (shared)
      backend.call("share", { shared, photos }).then(
        (made) => wanted && setAnswer({ asked, made }),
        (error) => wanted && setAnswer({ asked, problem: problemOf(error) }),
      );
    return () => {
      wanted = false;
    };
  }, [asked]);
  return { made: answer?.made, problem: answer?.problem ?? null, current: answer?.asked === asked };
}
