/** Made by tools/pupil.ts. */
declare module "virtual:pupil" {
  /** The text of table.tsv. */
  export const table: string;
  /** By language: the part of its catalog that the pupil's page uses. */
  export const catalogs: Record<string, import("../../../messages/translator").Catalog>;
}
