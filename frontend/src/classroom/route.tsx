// All of a class that is in a player's script: the code that fetches the rest.
import { Stored, useStored } from "../storage";
import { withWords } from "../studio/route";
import { useLoaded } from "../ui/hooks";
import { LoadingPage } from "../ui/Loading";
import { UnloadedPage } from "../ui/MessagePage";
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

export function ClassesOnShelf() {
  const any = useStored(classes).length > 0;
  const [loaded] = useLoaded(async () => any && fetchClassroom(), [any]);
  return loaded && <loaded.ClassList />;
}
