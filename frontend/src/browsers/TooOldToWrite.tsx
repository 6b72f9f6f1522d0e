import { MessagePage } from "../ui/MessagePage";
import { t } from "../words";
import { write } from "./oldest.json";

// As texts, since a version is not written as a number is.
export const updateToWrite = () =>
  t("page.browser.update-to-write", {
    safari: `${write.safari}`,
    chrome: `${write.chrome}`,
    firefox: `${write.firefox}`,
  });

export const TooOldToWrite = () => (
  <MessagePage title={t("page.browser.too-old")}>{updateToWrite()}</MessagePage>
);
