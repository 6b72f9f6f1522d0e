// What a teacher keeps of a class, or does not.
import type { TeacherView } from "../../generated/api";
import { unlessGone } from "../../table/membership";
import { send } from "../../transport/http";
import type { Attempt } from "../../ui/attempts";
import { confirm } from "../../ui/confirm";
import { saveFile } from "../../ui/save";
import { classPath, forgetClass } from "../places";

export async function saveResults({ id, title }: TeacherView, token: string, form: "xlsx" | "csv") {
  saveFile(await send(classPath(id, `/results?as=${form}`), { token }), `${title} ${id}.${form}`);
}

/** Asks first. Says whether the class is gone. */
export async function deleteClass(id: string, token: string, attempt: Attempt): Promise<boolean> {
  if (!(await confirm("classroom.deleting", { code: id }))) return false;
  return attempt(async () => {
    await unlessGone(send(classPath(id), { token, method: "DELETE" }));
    forgetClass(id);
  });
}
