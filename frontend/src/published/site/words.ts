// Our own words in another language than English. A site keeps them out of its first load.
import { strFromU8 } from "fflate";
import type { Bundle } from "../../words/catalogue";
import { packedFile } from "./files";
import { readIndex } from "./index";

/** The file has a bundle's groups without their plural rules, which are code. scripts/catalogues.js calls this. */
export async function fetchBundle(language: string, plurals: Bundle[0]["plural"][]): Promise<Bundle> {
  const groups = JSON.parse(strFromU8(await packedFile(readIndex().words[language] ?? "")));
  return plurals.map((plural, place) => ({ ...groups[place], plural }));
}
