/** A class attribute: `always`, and each name whose condition holds. */
export const classes = (always: string, marks: Record<string, unknown>) =>
  [always, ...Object.keys(marks).filter((name) => marks[name])].join(" ");
