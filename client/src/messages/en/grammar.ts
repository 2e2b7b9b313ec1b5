export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
export const count = (n: number, noun: string) => `${n} ${noun}${n === 1 ? "" : "s"}`;

const SMALL = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
export const spelled = (n: number) => SMALL[n] ?? String(n);
export const article = (n: number) => (/^(8\d?|11|18)$/.test(String(n)) ? "an" : "a");
export const list = (names: string[]) => names.join(", ").replace(/, ([^,]*)$/, " and $1");
