/** Made from the gettext catalogues by scripts/catalogues.js. */
declare module "virtual:catalogues" {
  interface Words {
    bundle: import("./catalogue").Bundle;
    /** Beside what players need: the language's other sections, by name. */
    others: Record<string, () => Promise<Words>>;
  }

  /** What players need, in English. It is part of the first script. */
  export const english: Words;
  /** The same, for each other language. */
  export const translations: Record<string, () => Promise<Words>>;
}

declare module "virtual:catalogues/maker" {
  /** What the maker of a site says besides, by language. They are all part of its script. */
  export const bundles: Record<string, import("./catalogue").Bundle>;
}

declare module "virtual:catalogues/too-old" {
  /** By language: "page.browser.too-old" and "page.browser.update". */
  export const texts: Record<string, string[]>;
}
