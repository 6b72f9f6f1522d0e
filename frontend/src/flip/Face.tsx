import { useId } from "preact/hooks";
import type { FlipView, Heading, Option } from "../api/types";
import { usePicture } from "../table/Picture";
import { useFallbackFocus } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { Prose } from "../ui/Prose";
import { t } from "../words";
import { Signs } from "./Signs";

export function Emblem({ heading }: { heading: Heading }) {
  const url = usePicture(heading.pictured ? String(heading.number) : null);
  if (!heading.pictured) return null;
  return <span class="emblem">{url && <img src={url} alt="" />}</span>;
}

/** The second half of a double tap would fall on a card that has not been read. */
const isEcho = (event: MouseEvent) => event.detail === 2;

interface Props {
  view: FlipView;
  heading: Heading;
  /** Null for a watcher, and while the last choice is being carried out. */
  onChoose: ((option: number) => void) | null;
  chosen: number | null;
  showEffects: boolean;
}

/** The upper face of the top card: all that can be read. */
export function Face({ view, heading, onChoose, chosen, showEffects }: Props) {
  const text = useId();
  return (
    <article class="face">
      <Emblem heading={heading} />
      <p class="corners">
        <b>{heading.number}</b>
        {heading.icon && (
          <span>
            <Icon name={heading.icon} />
            {t.flip.icons[heading.icon]}
          </span>
        )}
      </p>
      <h2 ref={useFallbackFocus<HTMLHeadingElement>()} tabIndex={-1} aria-describedby={text} dir="auto">
        {heading.title || t.flip.card(heading.number)}
      </h2>
      <div id={text}>
        {view.on_read.length > 0 && (
          <p class="signs on-read">
            <Signs signs={view.on_read} />
          </p>
        )}
        <Prose text={view.text} language={view.language} />
      </div>
      <ol class="options">
        {view.options.map((option, index) => (
          <li key={index}>
            <button
              type="button"
              class={`option ${option.enabled ? "" : "closed"} ${chosen === index ? "chosen" : ""}`}
              aria-disabled={!option.enabled || !onChoose}
              onClick={(event) => option.enabled && !isEcho(event) && onChoose?.(index)}
            >
              <span class="key" aria-hidden="true">
                {option.enabled ? index + 1 : <Icon name="lock" />}
              </span>
              <span class="option-text" lang={view.language || undefined} dir="auto">
                {option.text}
              </span>
              <Terms option={option} showEffects={showEffects || chosen === index} />
            </button>
          </li>
        ))}
      </ol>
      <div class="lower-half" aria-hidden="true" />
    </article>
  );
}

function Terms({ option, showEffects }: { option: Option; showEffects: boolean }) {
  if (!option.enabled) return <span class="signs why">{option.why}</span>;
  return (
    <span class="signs">
      {option.needs && <Signs signs={[{ icon: "check", words: option.needs }]} />}
      {showEffects && <Signs signs={option.first} first />}
      {showEffects && <Signs signs={option.do} />}
    </span>
  );
}
