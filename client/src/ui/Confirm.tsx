import { Dialog } from "./Dialog";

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
      <div class="side-by-side">
        <button type="button" class="button" onClick={onYes}>
          {yes}
        </button>
        <button type="button" class="button primary" onClick={onNo}>
          {no}
        </button>
      </div>
    </Dialog>
  );
}
