import type { ComponentChildren } from "preact";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import formStyles from "./forms.module.css";

export function Confirm({
  question,
  yes,
  no,
  onYes,
  onNo,
  children,
}: {
  question: string;
  yes: string;
  no: string;
  onYes: () => void;
  onNo: () => void;
  children?: ComponentChildren;
}) {
  return (
    <Dialog title={question} onClose={onNo}>
      {children}
      <div class={formStyles.sideBySide}>
        <Button onClick={onYes}>{yes}</Button>
        <Button primary onClick={onNo}>
          {no}
        </Button>
      </div>
    </Dialog>
  );
}
