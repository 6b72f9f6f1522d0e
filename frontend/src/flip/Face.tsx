import type { ComponentChild } from "preact";
import type { FlipView, Heading, Option } from "../generated/api";
import { useTable } from "../table/context";
import { focusFallback } from "../ui/focus";
import { Icon } from "../ui/Icon";
import { Prose, Styled } from "../ui/Prose";
import { say, t, tOr } from "../words";
import { directionOf, langAttributes } from "../words/direction";
import { Throw } from "./Die";
import { CategoryIcon, Emblem, ZoomableIllustration } from "./pictures";
import { optionWords, SignLine, Signs, saidSigns } from "./Signs";

interface Props {
  view: Pick<FlipView, "language" | "on_read" | "text" | "options" | "scales"> &
    Partial<Pick<FlipView, "styled" | "picture" | "die">>;
  heading: Heading;
  /** Null while the last choice is being carried out. */
  onChoose: ((option: number) => void) | null;
  /** Options go by their `index`. What the reader sees is their position, which tells of no hidden one. */
  chosen: number | null;
  showEffects: boolean;
  /** Also how the cards are handled: their numbers, flips and places. */
  mechanics: boolean;
  /** An author's stand-in for the text, and a mark on an option. */
  text?: ComponentChild;
  markOf?: (option: number) => ComponentChild;
}

export const CardTitle = ({ heading }: { heading: Heading }) =>
  heading.title ? <Styled from={heading} name="title" /> : t("page.flip.card", { number: heading.number });

/** The readable face of the top card. */
export function Face({ view, heading, onChoose, chosen, showEffects, mechanics, text, markOf }: Props) {
  const deck = useTable().view;
  // A face that throws the die as it is read has done so, and tells the throw in place of the sign.
  const thrown = view.on_read.some(({ kind }) => kind === "roll") && view.die;
  const onRead = view.on_read.filter(({ kind }) => !thrown || kind !== "roll");
  return (
    <article class="face" dir={directionOf(deck)}>
      {!view.picture && <Emblem heading={heading} />}
      <p class="corners">
        <b>{mechanics && heading.number}</b>
        {heading.icon && !heading.emblem && (mechanics || heading.icon === "hand") && (
          <span>
            <Icon name={heading.icon} />
            {tOr(`page.flip.icons.${heading.icon}`, "")}
          </span>
        )}
      </p>
      <h2 {...focusFallback} {...(heading.title && langAttributes(view.language))}>
        <CardTitle heading={heading} />
      </h2>
      <ZoomableIllustration id={view.picture ?? null} />
      <div>
        {heading.emblem && (
          <p class="category" {...langAttributes(view.language)}>
            <CategoryIcon category={heading.emblem} /> {heading.emblem.name}
          </p>
        )}
        {thrown && <Throw value={thrown} />}
        {saidSigns(onRead, mechanics).length > 0 && (
          <p class="signs on-read">
            <Signs signs={onRead} mechanics={mechanics} />
          </p>
        )}
        {text ?? <Prose from={view} name="text" language={view.language} />}
      </div>
      <ol class="options">
        {view.options.map((option, position) => (
          <li key={option.index}>
            <button
              type="button"
              class={`option ${option.enabled ? "" : "closed"} ${chosen === option.index ? "chosen" : ""}`}
              aria-disabled={!option.enabled || !onChoose}
              onClick={() => option.enabled && onChoose?.(option.index)}
            >
              <span class="key" aria-hidden="true">
                {option.enabled ? position + 1 : <Icon name="lock" />}
              </span>
              <span class="option-text" {...optionWords(option, "text", view.language)} />
              <Terms
                option={option}
                mark={markOf?.(option.index)}
                showEffects={showEffects || chosen === option.index}
                mechanics={mechanics}
              />
            </button>
          </li>
        ))}
      </ol>
      <div class="lower-half" aria-hidden="true" />
    </article>
  );
}

function Terms({
  option,
  mark,
  showEffects,
  mechanics,
}: { option: Option; mark: ComponentChild } & Pick<Props, "showEffects" | "mechanics">) {
  const condition = say(option.reason, option.why ?? option.needs);
  if (!option.enabled)
    return (
      <span class="signs why">
        <span dir="ltr">{condition}</span>
      </span>
    );
  return (
    <span class="signs">
      {mark}
      {condition && <SignLine icon="check">{condition}</SignLine>}
      {showEffects && <Signs signs={option.first} mechanics={mechanics} first />}
      {showEffects && <Signs signs={option.do} mechanics={mechanics} />}
    </span>
  );
}
