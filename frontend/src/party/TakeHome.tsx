import { useState } from "preact/hooks";
import type { ToldStory } from "../generated/api";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { saveFile } from "../ui/save";
import { t } from "../words";
import { asList } from "./lines";
import { headingOf, useParty } from "./view";

const asText = (story: ToldStory) => `# ${headingOf(story)}\n${asList(story)}`;

function save(name: string, text: string): void {
  saveFile(new Blob([text], { type: "text/plain;charset=utf-8" }), `${name}.txt`);
}

/** The stories that have been solved at this table, the latest first. */
export function TakeHome() {
  const { told, title } = useParty().view;
  const [open, setOpen] = useState(false);
  if (!told.length) return null;
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        <Icon name="down" /> {t("party.home.title")}
      </button>
      {open && (
        <Dialog title={t("party.home.title")} onClose={() => setOpen(false)}>
          <div class="stack told-stories">
            <p class="small">{t("party.home.about")}</p>
            {told.length > 1 && (
              <button type="button" class="button" onClick={() => save(title, told.map(asText).join("\n"))}>
                {t("party.home.save-all")}
              </button>
            )}
            {[...told].reverse().map((story, index) => (
              <section key={told.length - index} class="stack tight" aria-label={headingOf(story)}>
                <div class="row spread">
                  <h3 dir="auto">{headingOf(story)}</h3>
                  <button
                    type="button"
                    class="link"
                    onClick={() => save(story.title || story.name, asText(story))}
                  >
                    {t("party.home.save")}
                  </button>
                </div>
                <ol lang="">
                  {story.lines.map((line) => (
                    <li key={line} dir="auto">
                      {line}
                    </li>
                  ))}
                </ol>
              </section>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
