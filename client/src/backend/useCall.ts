import { useEffect, useState } from "preact/hooks";
import { backend } from ".";
import { useChangesElsewhere } from "./changes";
import { problemOf, UNREACHABLE } from "./problems";
import type { Calls, Problem } from "./protocol";

/** Asks again whenever the request changes, when another tab saves, and on `refresh`. */
export function useCall<Name extends keyof Calls>(name: Name, request: Calls[Name]["request"]) {
  const [answer, setAnswer] = useState<Calls[Name]["result"] | null>(null);
  const [problem, setProblem] = useState<Problem | null>(null);
  const [round, setRound] = useState(0);
  const changes = useChangesElsewhere();
  useEffect(() => {
    let wanted = true;
    setProblem(null);
    backend.call(name, request).then(
      (result) => wanted && setAnswer(result),
      (error) => {
        if (!wanted) return;
        const problem = problemOf(error);
        setProblem(problem);
        // What is now refused, as a deleted class's report is, must not stay on the page.
        if (problem.code !== UNREACHABLE.code) setAnswer(null);
      },
    );
    return () => {
      wanted = false;
    };
  }, [name, JSON.stringify(request), round, changes]);
  return { answer, problem, refresh: () => setRound((old) => old + 1) };
}
