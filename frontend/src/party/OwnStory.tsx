import { focusFallback } from "../ui/focus";
import { t } from "../words";
import { keepDraft } from "./draft";
import { StoryForm } from "./StoryForm";
import { progressOf, useParty } from "./view";

/** The form, or else what has become of it. A story that is in stays off the screen, where others might see it. */
export function OwnStory() {
  const { view, act } = useParty();
  const progress = progressOf(view);
  function takeBack() {
    if (view.story) keepDraft(view, view.story);
    act({ do: "take-back" });
  }
  if (progress === "writing") {
    return (
      <StoryForm>
        <button type="button" class="link" onClick={() => act({ do: "just-play" })}>
          {t("party.write.just-play")}
        </button>
      </StoryForm>
    );
  }
  return (
    <>
      <p {...focusFallback}>{t(view.story ? "party.own.ready" : "party.own.no-story")}</p>
      <div class="row">
        <button type="button" class="button" onClick={takeBack}>
          {t(view.story ? "party.own.change" : "party.own.write")}
        </button>
      </div>
    </>
  );
}
