/** `swapfish site` marks the page that it writes. */
export const serverless = document.documentElement.hasAttribute("data-site");

export const SAVED = "#/saved";
export const FULL_EDITION = "#/full-edition";
