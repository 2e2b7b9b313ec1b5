import "./classroom.css";
import "./console.css";
import "./projector.css";
import { useEffect, useState } from "preact/hooks";
import { NeedsServer, serverless } from "../../app/site";
import type { Desk } from "../../backend/desk";
import { post, roomPath } from "../../backend/link";
import type { CommandResponse, Problem } from "../../backend/protocol";
import { problemOf } from "../../backend/transport";
import { t } from "../../messages";
import { Notice } from "../../ui/Notice";
import { Page } from "../../ui/Page";
import { consoleAddress, projectorAddress, tidyCode } from "./addresses";
import { CodePage } from "./CodePage";
import { ConnectionTest } from "./ConnectionTest";
import { Console } from "./Console";
import { NewClass } from "./NewClass";
import { Projector } from "./Projector";
import { PupilPage } from "./PupilPage";

export function ClassPages({ desk, route }: { desk: Desk; route: string }) {
  const [, page, first = "", second, third = "", fourth = ""] = route.split("/");
  const code = tidyCode(decoded(first));
  if (serverless) {
    return (
      <Page title={t.classroom.title} back="#/">
        <NeedsServer what="class" />
      </Page>
    );
  }
  if (page === "test") return <ConnectionTest />;
  if (page === "join") return code ? <PupilPage key={code} code={code} /> : <CodePage />;
  if (!code || first === "family" || first === "words")
    return <NewClass key={route} desk={desk} family={first === "family"} deck={second} />;
  if (second === "ticket") return <Ticket code={code} duty={third} ticket={fourth} />;
  return second === "projector" ? <Projector key={code} code={code} /> : <Console key={code} desk={desk} code={code} />;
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
    post<CommandResponse>(roomPath(code, "pupil", "/commands"), { kind: "use-ticket", ticket }).then(
      ({ refusal }) =>
        refusal
          ? setProblem(refusal)
          : location.replace((duty === "teacher" ? consoleAddress : projectorAddress)(code)),
      (error) => setProblem(problemOf(error)),
    );
  }, [code, duty, ticket]);
  return <Notice problem={problem} />;
}
