/** A class attribute from a module's names. `condition && name` adds the name only while the condition holds. */
export const classes = (...names: unknown[]) => names.filter(Boolean).join(" ");
