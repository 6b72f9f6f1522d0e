import type { Kind } from "../kinds";
import { thread } from "../thread/kind";
import { t } from "../words";

export const party: Kind = {
  ...thread,
  invitation: (door) => ({ ...thread.invitation(door), text: t("page.door.party") }),
};
