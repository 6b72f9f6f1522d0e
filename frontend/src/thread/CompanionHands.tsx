import { useRef } from "preact/hooks";
import type { Companions, ThreadView } from "../generated/api";
import { nameOf, useTable } from "../table/context";
import { submittingText, useChange } from "../ui/hooks";
import { Scroller } from "../ui/Scroller";
import { announce } from "../ui/speech";
import { t } from "../words";
import { langAttributes } from "../words/direction";
import { areAllWords } from "./CardFace";
import type { Holding } from "./cardRows";
import { replyTo } from "./companionReply";

const ANYTHING = "?";

/** The companions' cards stay face down. Each shows what its holder has said about it. */
export function CompanionHands({ companions, held, onHold }: Holding & { companions: Companions }) {
  const { view, act } = useTable<ThreadView>();
  const { topics, asked } = companions;
  const ranked = asked?.ranked ?? [];
  const rank = (id: string) => (ranked.includes(id) ? ranked.indexOf(id) : ranked.length);
  const reply = asked ? replyTo(asked, topics) : "";
  // In a published page, a card's ID may be any word, such as "constructor".
  const answers = new Map(Object.entries(asked?.answers ?? {}));
  const ask = (text: string) => act({ do: "ask", text });
  const field = useRef<HTMLInputElement>(null);
  const typed = submittingText("question", (text) => {
    // A phone's keyboard would cover the answers.
    if (matchMedia("(pointer: coarse)").matches) field.current?.blur();
    return ask(text || ANYTHING);
  });
  const cards = companions.hands
    .flatMap(({ member, cards }) =>
      cards.map((card) => ({ ...card, member, answer: answers.get(card.id) ?? [] })),
    )
    .sort((a, b) => rank(a.id) - rank(b.id));

  const row = useRef<HTMLDivElement>(null);
  useChange(asked?.version, () => {
    row.current?.parentElement?.scrollTo(0, 0);
    const answered = cards.filter((card) => card.answer.length);
    announce(reply);
    for (const { member, answer } of answered) {
      announce(t("page.companions.sees", { name: nameOf(view, member) }));
      announce(answer.join(" · "), view.language);
    }
  });

  return (
    <>
      <form class="asking" onSubmit={typed}>
        <div class="question-field">
          <input
            name="question"
            ref={field}
            maxLength={200}
            placeholder={
              topics[0]
                ? t("page.companions.example", { topic: topics[0] })
                : areAllWords(view.timeline)
                  ? t("page.companions.example-word")
                  : t("page.companions.example-hat")
            }
            aria-label={t("page.companions.question")}
            autocomplete="off"
            enterkeyhint="send"
            dir="auto"
          />
          <button type="submit" class="chip">
            {t("page.companions.ask")}
          </button>
        </div>
        <Scroller>
          <div class="chips">
            <button type="button" class="chip" onClick={() => ask(ANYTHING)}>
              {t("page.companions.more")}
            </button>
            {topics.map((topic) => (
              <button type="button" class="chip" key={topic} lang={view.language} onClick={() => ask(topic)}>
                {t("page.companions.about", { topic })}
              </button>
            ))}
          </div>
        </Scroller>
      </form>
      <Scroller class="hand">
        <div class="companion-answers" ref={row}>
          {asked && (
            <p class="companion-reply" key={asked.version}>
              {asked.text !== ANYTHING && <q dir="auto">{asked.text}</q>} {reply}
            </p>
          )}
          <ul class="companion-hand" aria-label={t("page.companions.title")}>
            {cards.map(({ id, member, heard, answer }) => (
              <li key={id} class={held?.card === id ? "lifted" : ""}>
                <button
                  type="button"
                  class={heard.length ? "companion-card paper" : "companion-card card-back"}
                  aria-pressed={held?.card === id}
                  onClick={() => onHold(held?.card === id ? null : { card: id, from: "companion", member })}
                >
                  <b>
                    {heard.length
                      ? t("page.companions.sees", { name: nameOf(view, member) })
                      : t("page.companions.holds", { name: nameOf(view, member) })}
                  </b>
                  {[...answer, ...heard.filter((line) => !answer.includes(line))].map((line) => (
                    <span
                      key={line}
                      class={answer.includes(line) ? "new" : ""}
                      {...langAttributes(view.language)}
                    >
                      {line}
                    </span>
                  ))}
                </button>
              </li>
            ))}
          </ul>
        </div>
      </Scroller>
    </>
  );
}
