// A class's addresses, and this browser's places in it.
import type { Created, NewClass, PupilArrival } from "../generated/api";
import { routes } from "../routes";
import { ownerKeys } from "../storage";
import { type Failure, insist } from "../transport/http";
import { newToken } from "../transport/transport";
import { classes, type KeptClass } from "./route";

export const classPath = (id: string, rest = "") => `classes/${encodeURIComponent(id)}${rest}`;

export const classRoutes = {
  code: "#/c",
  board: (id: string) => `${routes.class(id)}/board`,
  carry: (id: string, token: string) => `${routes.class(id)}/board/${token}`,
  projector: (id: string, token: string) => `${routes.class(id)}/projector/${token}`,
};

/** As the server spells it, so that one class is never kept under two codes. */
export const readCode = (typed: string) => typed.normalize("NFKC").toUpperCase().replace(/[\W_]/g, "");

export const keptClass = (id: string): KeptClass =>
  classes.get().find((kept) => kept.id === id) ?? { id, pupils: [] };

/** The latest comes first on the shelf. A class with no token left is forgotten. */
export function keep(id: string, change: Partial<KeptClass>): void {
  const kept = { ...keptClass(id), ...change };
  const others = classes.get().filter((other) => other.id !== id);
  classes.set(kept.teacher || kept.arriving || kept.pupils.length ? [kept, ...others] : others);
}

export const forgetClass = (id: string) => classes.set(classes.get().filter((kept) => kept.id !== id));

export const forgetPupil = (id: string, token: string) =>
  keep(id, { pupils: keptClass(id).pupils.filter((other) => other !== token) });

/** Gives its code. A secret that this server does not take makes an ordinary class. */
export async function createClass(body: NewClass): Promise<string> {
  const create = (path: string) => insist<Created>(path, { body });
  function asAnyone(failure: Failure) {
    if (["no-secret", "not-owner", "no-route"].includes(failure.code)) return create("classes");
    throw failure;
  }
  const { id, token } = await (ownerKeys.get().secret
    ? create("studio/classes").catch(asAnyone)
    : create("classes"));
  keep(id, { teacher: token });
  return id;
}

/** Safe to repeat, even after a reload: a lost reply makes no second pupil. */
export async function joinClass(id: string, arrival: PupilArrival): Promise<void> {
  const { arriving: token = newToken(), pupils } = keptClass(id);
  keep(id, { arriving: token });
  try {
    await insist<Created>(classPath(id, "/join"), { body: { ...arrival, token, beside: pupils[0] } });
    keep(id, { arriving: undefined, pupils: [...new Set([...keptClass(id).pupils, token])] });
  } catch (failure) {
    if (!(failure as Failure).temporary) keep(id, { arriving: undefined });
    throw failure;
  }
}
