export const count = (n: number, one: string, many = `${one}s`) => `${n} ${n === 1 ? one : many}`;
// "y" becomes "e" before the sound of i.
export const list = (names: string[]) =>
  names.join(", ").replace(/, ([^,]*)$/, (_, last) => ` ${/^h?[ií](?!e)/i.test(last) ? "e" : "y"} ${last}`);
