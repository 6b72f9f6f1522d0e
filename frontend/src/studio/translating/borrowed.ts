// A game is read in the reader's chosen language. To try a translation, that choice is changed until the author is back.
import { chosenLanguage, Stored } from "../../storage";

/** The author's own choice, and the one in its place. Stored, since the game's page may be reloaded. */
const borrowed = new Stored<string[]>("borrowed-language", []);

export function borrowLanguage(tried: string): void {
  borrowed.set([borrowed.get()[0] ?? chosenLanguage.get(), tried]);
  chosenLanguage.set(tried);
}

/** A choice that was made meanwhile stays. */
export function returnLanguage(): void {
  const [own, tried] = borrowed.get();
  if (own === undefined) return;
  borrowed.set([]);
  if (chosenLanguage.get() === tried) chosenLanguage.set(own);
}
