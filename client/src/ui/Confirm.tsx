import { Button } from "./Button";
import { Dialog } from "./Dialog";
import formStyles from "./forms.module.css";

export function Confirm({
  question,
  yes,
  no,
  onYes,
  onNo,
}: {
  question: string;
  yes: string;
  no: string;
  onYes: () => void;
  onNo: () => void;
}) {
  return (
    <Dialog title={question} onClose={onNo}>
      <div class={formStyles.sideBySide}>
        <Button onClick={onYes}>{yes}</Button>
        <Button primary onClick={onNo}>
          {no}
        </Button>
      </div>
    </Dialog>
  );
}
