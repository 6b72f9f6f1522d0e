import { useEffect, useRef, useState } from "preact/hooks";
import type { FlipView } from "../../api/types";
import { Counter } from "../../flip/Counter";
import { Face } from "../../flip/Face";
import { Icon } from "../../ui/Icon";
import { Prose } from "../../ui/Prose";
import { t } from "../../words";
import { written } from "../../words/direction";
import { s } from "../../words/studio";
import { studio } from "../store";
import type { FlipCard, FlipDeck } from "../types";

export type Shown = number | "endings";

export const nameOf = (card: FlipCard) =>
  card.title || card.counter?.chapter || card.faces.front?.text.slice(0, 40) || t.flip.counter;

const wordsOf = (card: FlipCard) => [
  nameOf(card),
  ...Object.values(card.faces).flatMap((face) => [face.text, ...face.options.map(({ text }) => text)]),
];

interface Props {
  deck: FlipDeck;
  shown: Shown;
  onShow: (shown: Shown) => void;
  onPlay: (card: number, face: string) => void;
}

export function Cards({ deck, shown, onShow, onPlay }: Props) {
  const card = deck.cards.find(({ number }) => number === shown) ?? deck.cards[0];
  return (
    <div class="beside-list">
      <Index deck={deck} shown={shown === "endings" ? shown : (card?.number ?? 1)} onShow={onShow} />
      <div class="four-faces">
        {shown === "endings" ? (
          deck.endings.map((ending) => (
            <article key={ending.name} class="leaf paper stack tight">
              <p class="eyebrow">{`${ending.name} · ${s.check.line(ending.line)}`}</p>
              <h2 {...written(deck.language)}>{ending.title}</h2>
              <Prose text={ending.text} language={deck.language} />
              {ending.hint && <p class="muted small">{s.flip.hint(ending.hint)}</p>}
            </article>
          ))
        ) : card?.counter ? (
          <div class="stack tight">
            <p class="eyebrow">{s.check.line(card.line)}</p>
            <Counter counter={card.counter} values={card.starts} />
          </div>
        ) : (
          card && <Faces card={card} language={deck.language} onPlay={onPlay} />
        )}
      </div>
    </div>
  );
}

function Faces({ card, language, onPlay }: { card: FlipCard; language: string; onPlay: Props["onPlay"] }) {
  return Object.entries(s.flip.faces).map(([up, name]) => {
    const face = card.faces[up];
    return (
      <section key={up} class="one-face" aria-label={name}>
        <div class="row spread">
          <p class="eyebrow">{face ? `${name} · ${s.check.line(face.line)}` : name}</p>
          {face && (
            <button type="button" class="link" onClick={() => onPlay(card.number, up)}>
              {s.flip.tryFrom}
            </button>
          )}
        </div>
        {face ? (
          <div class="top-card paper">
            <Face
              view={{ ...face, language } as unknown as FlipView}
              heading={card}
              onChoose={null}
              chosen={null}
              showEffects
            />
          </div>
        ) : (
          <p class="no-face muted small">{s.flip.noFace}</p>
        )}
      </section>
    );
  });
}

function Index({ deck, shown, onShow }: Omit<Props, "onPlay">) {
  const [sought, setSought] = useState("");
  const list = useRef<HTMLUListElement>(null);
  const wanted = sought.trim().toLowerCase();
  const found = deck.cards.filter(
    (card) =>
      `${card.number}` === wanted || wordsOf(card).some((text) => text.toLowerCase().includes(wanted)),
  );
  const problems = studio.state?.findings?.problems ?? [];
  useEffect(
    () => list.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" }),
    [shown],
  );
  return (
    <nav class="card-index" aria-label={s.flip.list}>
      <input
        type="search"
        aria-label={s.flip.find}
        placeholder={s.flip.find}
        value={sought}
        onInput={(event) => setSought(event.currentTarget.value)}
      />
      <ul ref={list}>
        {found.map((card) => {
          const level = problems.find((problem) => problem.card === card.number)?.level;
          return (
            <li key={card.number}>
              <button type="button" aria-current={card.number === shown} onClick={() => onShow(card.number)}>
                <b>{card.number}</b> <span {...written(deck.language)}>{nameOf(card)}</span>
                {level && <i class={`finding-mark ${level}`} role="img" aria-label={s.check.levels[level]} />}
                {card.icon && <Icon name={card.icon} />}
              </button>
            </li>
          );
        })}
        {!found.length && <li class="muted small">{s.flip.none}</li>}
        <li>
          <button type="button" aria-current={shown === "endings"} onClick={() => onShow("endings")}>
            <b>
              <Icon name="end" />
            </b>
            <span>{s.flip.endings}</span>
          </button>
        </li>
      </ul>
    </nav>
  );
}
