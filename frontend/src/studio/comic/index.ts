export { ComicDialog } from "./ComicDialog";
export { isComic } from "./pages";

/** For a file input's `accept`. */
export const COMICS = "image/*,application/pdf,.pdf";
