import { useEffect, useState } from "preact/hooks";
import { problemOf } from "../backend/problems";
import type { Problem } from "../backend/protocol";
import { childsGame } from "../games/registry";
import { roomAddress } from "../ui/addresses";
import { Notice } from "../ui/Notice";

/** Between a tap on Play and the table. On the static site, Python may not have started yet. */
export function Starting({ animal }: { animal: string }) {
  const [problem, setProblem] = useState<Problem | null>(null);
  useEffect(() => {
    let wanted = true;
    childsGame.open(animal).then(
      (code) => wanted && location.replace(roomAddress(code)),
      (error) => wanted && setProblem(problemOf(error)),
    );
    return () => {
      wanted = false;
    };
  }, [animal]);
  return <Notice problem={problem} />;
}
