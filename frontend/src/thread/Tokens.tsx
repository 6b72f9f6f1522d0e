import type { LobbyView, ThreadView } from "../generated/api";
import { USUAL } from "../runtime/tables/usualRules";
import { useTable } from "../table/context";
import { focusFallback } from "../ui/focus";
import { submittingText, useChange } from "../ui/hooks";
import { Icon, THINGS } from "../ui/Icon";
import { announce } from "../ui/speech";
import { andList, t, tOr } from "../words";

const isDrawn = (thing: string) => Object.hasOwn(THINGS, thing);
export const thingName = (thing: string) => tOr(`page.things.names.${thing}`, thing);

function Token({ thing, spent = false }: { thing: string; spent?: boolean }) {
  return (
    <span class={spent ? "token spent" : "token"} title={thingName(thing)} aria-hidden="true">
      {isDrawn(thing) ? <Icon name={thing} /> : [...thing][0]}
    </span>
  );
}

export function Tokens() {
  const { things, tokens, house_rules: rules = USUAL } = useTable<ThreadView | LobbyView>().view;
  if (!rules.tokens) return null;
  return (
    <span class="tokens" role="img" aria-label={t("page.things.left", { count: tokens })}>
      {Array.from({ length: rules.tokens }, (_, index) => (
        <Token key={index} thing={things[index % things.length] ?? ""} spent={index >= tokens} />
      ))}
    </span>
  );
}

/** Each new pick takes the place of the oldest, so there are always three. */
export function TokenPicker() {
  const { view, pending, act } = useTable<ThreadView | LobbyView>();
  // A pick builds on those that are still on their way.
  const picked = (pending.findLast((action) => action.do === "things")?.things ?? view.things) as string[];
  const pick = (thing: string) =>
    act({
      do: "things",
      things: [...picked.filter((other) => other !== thing), thing].slice(-picked.length),
    });
  useChange(view.things.join(), () =>
    announce(t("page.news.things", { things: andList(view.things.map(thingName)) })),
  );
  const own = submittingText("thing", (thing) => !!thing && pick(thing));
  return (
    <section class="stack tight">
      <h2 {...focusFallback}>{t(view.tokens === USUAL.tokens ? "page.things.title" : "page.house.pick")}</h2>
      <p class="muted small">{t("page.things.about")}</p>
      <div class="things">
        {[...Object.keys(THINGS), ...view.things.filter((thing) => !isDrawn(thing))].map((thing) => (
          <button
            type="button"
            key={thing}
            aria-pressed={view.things.includes(thing)}
            onClick={() => pick(thing)}
          >
            <Token thing={thing} spent={!view.things.includes(thing)} />
            <span dir="auto">{thingName(thing)}</span>
          </button>
        ))}
      </div>
      <form class="row joined" onSubmit={own}>
        <input
          name="thing"
          maxLength={40}
          placeholder={t("page.things.own")}
          aria-label={t("page.things.own")}
          autocomplete="off"
          dir="auto"
        />
        <button type="submit" class="button">
          {t("page.things.add")}
        </button>
      </form>
    </section>
  );
}
