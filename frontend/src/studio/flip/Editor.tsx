import { useEffect, useRef } from "preact/hooks";
import { useChange } from "../../ui/hooks";
import { t } from "../../words";
import { identityOf } from "../matching";
import { isLocked } from "../store";
import { CardForm } from "./CardForm";
import { CardIndex } from "./CardIndex";
import type { Shown } from "./cards";
import { EndingForm } from "./EndingForm";
import { type Editing, EditingContext } from "./editing";
import { FactList, IconList } from "./NameLists";
import { Notes } from "./Notes";

interface Props extends Editing {
  shown: Shown;
}

export function Editor({ shown: wanted, ...editing }: Props) {
  const { deck } = editing;
  const form = useRef<HTMLDivElement>(null);
  const ending = deck.endings.find(({ name }) => `ending:${name}` === wanted);
  const list = deck.format > 1 && (wanted === "facts" || wanted === "icons") ? wanted : undefined;
  const card =
    ending || list ? undefined : (deck.cards.find(({ number }) => number === wanted) ?? deck.cards[0]);
  const shown = card?.number ?? wanted;
  // On a narrow screen, the map and the list lie above the form.
  useChange(shown, () => {
    if ((form.current?.getBoundingClientRect().top ?? 0) > innerHeight / 2) form.current?.scrollIntoView();
  });
  useEffect(() => {
    const first = form.current?.querySelector<HTMLInputElement>("[data-wanted]");
    if (first && !first.value && !isLocked()) first.focus();
  }, [shown]);
  return (
    <EditingContext.Provider value={editing}>
      <div class="beside-list">
        <CardIndex shown={shown} />
        <div ref={form} class="stack">
          {card && <CardForm key={identityOf(card)} card={card} />}
          {ending && <EndingForm key={identityOf(ending)} ending={ending} />}
          {list === "facts" && <FactList />}
          {list === "icons" && <IconList />}
          <Notes shown={shown} card={card} />
          {deck.format < 2 && !isLocked() && <p class="muted small">{t("editor.form.format-1")}</p>}
        </div>
      </div>
    </EditingContext.Provider>
  );
}
