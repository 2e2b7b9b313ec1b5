import type { LessonRequest, LessonView, PlayRun, RoundView } from "../../backend/protocol";

/** What was tapped or typed shows at once, so that quick taps add up. What follows from it waits for the answer. */
export function optimistic(view: LessonView, change: NonNullable<LessonRequest["change"]>): LessonView {
  const { settings, run } = view;
  if (change.kind === "edit")
    return { ...view, settings: { ...settings, ...change.settings, game: { ...settings.game, ...change.game } } };
  if (change.kind === "edit-run") {
    const edited = <Run extends { id: string }>(each: Run) =>
      each.id === change.run ? { ...each, ...change.fields } : each;
    return { ...view, runs: view.runs.map(edited), run: run && edited(run) };
  }
  if (change.kind === "play" && run?.id === change.run) {
    const rounds = run.rounds.map((each, at) => (at === change.change.round ? played(each, change.change) : each));
    return { ...view, run: { ...run, rounds } };
  }
  return view;
}

function played(round: RoundView, change: PlayRun["change"]): RoundView {
  const { cards, teams } = round;
  if (change.kind === "leftover" && cards)
    return { ...round, cards: { ...cards, leftover: { ...cards.leftover, [change.word]: change.count } } };
  if (change.kind === "team-size")
    return {
      ...round,
      teams: teams.map((team, at) => (at === change.team ? { ...team, pupils: change.pupils } : team)),
    };
  return round;
}
