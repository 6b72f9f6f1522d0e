import { unreachable } from "./transport/failure";
import { lazily } from "./transport/http";
import { loadSections } from "./words";

/** A script that is fetched when first needed, with these sections of the catalogue. It fails if either does. */
export async function withWords<T>(script: Promise<T>, ...sections: string[]): Promise<T> {
  const [loaded, worded] = await lazily(Promise.all([script, loadSections(...sections)]));
  if (!worded) throw unreachable();
  return loaded;
}
