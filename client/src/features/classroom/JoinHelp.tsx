import type { LeadView } from "../../backend/protocol";
import { t } from "../../messages";
import { Choice } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { CONNECTION_TEST } from "./addresses";
import { type Reaching, typedAddress } from "./Invitation";
import { ToPaper } from "./ToPaper";

export function JoinHelp({ view, reaching, onClose }: { view: LeadView; reaching: Reaching; onClose: () => void }) {
  const text = t.classroom.help;
  const { reach, address, choose } = reaching;
  const reached =
    view.at_the_door + new Set(view.pupils.filter(({ online }) => online).map(({ tablet }) => tablet)).size;
  return (
    <Dialog title={text.title} onClose={onClose}>
      <p class="warning" role="status">
        {address ? text.reached(reached) : text.notOpen}
      </p>
      <ol class="numbered">
        <li>{text.sameWifi}</li>
        <li>{text.runTest(address ? address.url + CONNECTION_TEST : CONNECTION_TEST)}</li>
        <li>{text.firewall}</li>
        <li>{text.isolation}</li>
      </ol>
      {reach && reach.addresses.length > 1 && (
        <Choice
          class="address-choice"
          label={text.otherAddresses}
          options={reach.addresses.map(({ url }) => url)}
          value={address?.url ?? ""}
          onChange={choose}
          show={typedAddress}
        />
      )}
      <ToPaper view={view} />
    </Dialog>
  );
}
