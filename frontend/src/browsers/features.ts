// The features that came last to the browsers of oldest.json. Any browser must be able to run this file.

export const canPlay = () =>
  typeof CSS !== "undefined" &&
  ["(container-type: size)", "(height: 1dvh)", "selector(:has(a))"].every((style) => CSS.supports(style));

/** The studio, and a site's maker. */
export const canWrite = () => "CompressionStream" in window && "toSorted" in [] && "Segmenter" in Intl;
