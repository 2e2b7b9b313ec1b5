/** In two halves, which are easier to copy from the board. */
export const spacedCode = (code: string) => `${code.slice(0, 3)} ${code.slice(3)}`;
