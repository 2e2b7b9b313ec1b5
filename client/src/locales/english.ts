export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
export const count = (n: number, noun: string) => `${n} ${noun}${n === 1 ? "" : "s"}`;
