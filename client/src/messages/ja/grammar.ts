export const list = (names: string[]) => names.join("と ");
