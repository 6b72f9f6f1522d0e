import { t } from "../words";

/** For a browser on the owner's computer that lacks the secret. */
export const HowToGetIn = () => (
  <>
    <p>{t("drafts.locked.about")}</p>
    <p>{t("drafts.locked.how")}</p>
  </>
);
