import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend";
import { problemOf } from "../../backend/problems";
import type { Problem } from "../../backend/protocol";
import { t } from "../../messages";
import { consoleAddress, projectorAddress } from "../../ui/addresses";
import { Notice } from "../../ui/Notice";
import { Page } from "../../ui/Page";
import { CodePage } from "./CodePage";
import { ConnectionTest } from "./ConnectionTest";
import { Console } from "./Console";
import { NeedsServer } from "./NeedsServer";
import { NewCenter } from "./NewCenter";
import { NewFamilyRoom } from "./NewFamilyRoom";
import { Projector } from "./Projector";
import { PupilPage } from "./PupilPage";
import { RunRoom } from "./RunRoom";

export function ClassPages({ route }: { route: string }) {
  const [, page, first = "", second = "", third = "", fourth = ""] = route.split("/");
  const code = decoded(first);
  // A center needs no other device, so the static site has it too.
  if (page === "center") return <PupilPage key={code} code={code} />;
  if (page === "class" && first === "center") return <NewCenter key={second} group={second} />;
  if (!backend.abilities.classes) {
    return (
      <Page title={t("classroom.title")} back="#/">
        <NeedsServer />
      </Page>
    );
  }
  if (page === "test") return <ConnectionTest />;
  if (page === "join") return code ? <PupilPage key={code} code={code} /> : <CodePage />;
  if (!code || first === "family") return <NewFamilyRoom />;
  if (first === "lesson") return <RunRoom key={route} lesson={decoded(second)} run={third} />;
  if (second === "ticket") return <Ticket code={code} duty={third} ticket={fourth} />;
  return second === "projector" ? <Projector key={code} code={code} /> : <Console key={code} code={code} />;
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

/** Spends a teacher's one-time link, and takes it out of the address bar. */
function Ticket({ code, duty, ticket }: { code: string; duty: string; ticket: string }) {
  const [problem, setProblem] = useState<Problem | null>(null);
  useEffect(() => {
    backend.spendTicket(code, ticket).then(
      () => location.replace((duty === "teacher" ? consoleAddress : projectorAddress)(code)),
      (error) => setProblem(problemOf(error)),
    );
  }, [code, duty, ticket]);
  return <Notice problem={problem} />;
}
