// All of a class that is in a player's script: the code that fetches the rest.
import type { Created } from "../generated/api";
import { ownerKeys, Stored, useStored } from "../storage";
import { call } from "../transport/http";
import { useLoaded } from "../ui/hooks";
import { LoadingPage } from "../ui/Loading";
import { UnloadedPage } from "../ui/MessagePage";
import { withWords } from "../withWords";
import { t } from "../words";

/** This browser's tokens in one class. No name is stored. */
export interface KeptClass {
  id: string;
  teacher?: string;
  pupils: string[];
  /** Sent in a join whose reply has not come. */
  arriving?: string;
}

export const classes = new Stored<KeptClass[]>("classes", []);

export const fetchClassroom = () => withWords(import("./classroom"), "classroom");

export function ClassRoute({ route }: { route: string[] }) {
  const [loaded, failure] = useLoaded(fetchClassroom);
  if (loaded) return <loaded.ClassPage route={route} />;
  return failure ? <UnloadedPage title={t("page.door.unloaded")} /> : <LoadingPage />;
}

/** Classes that the owner made in another browser, or on another port. */
async function recoverClasses(): Promise<void> {
  for (const { id, token } of await call<Created[]>("studio/classes")) {
    const all = classes.get();
    const kept = all.find((other) => other.id === id) ?? { id, pupils: [] };
    if (!kept.teacher) classes.set([...all.filter((other) => other !== kept), { ...kept, teacher: token }]);
  }
}

/** They are `recoverable` where the studio is offered, for a browser that has the secret. */
export function ClassesOnShelf({ recoverable }: { recoverable: boolean }) {
  const { secret } = useStored(ownerKeys);
  const [recovered] = useLoaded(
    async () => recoverable && !!secret && recoverClasses().then(() => true),
    [recoverable, secret],
  );
  const any = useStored(classes).length > 0;
  const [loaded] = useLoaded(async () => any && fetchClassroom(), [any]);
  return loaded && <loaded.ClassList recoverable={!!recovered} />;
}
