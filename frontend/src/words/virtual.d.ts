/** Made from the gettext catalogues by scripts/catalogues.js. */
declare module "virtual:catalogues" {
  type Bundle = import("./catalogue").Bundle;

  /** The "play" bundle in English, which is part of the first script. */
  export const english: Bundle;
  /** All the others, by language and then by name. */
  export const bundles: Record<string, Record<string, () => Promise<{ default: Bundle }>>>;
}
