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
  return (
    <article class="face">
      <div class="face-head">
        <Emblem heading={heading} />
        <h2
          ref={useFallbackFocus<HTMLHeadingElement>()}
          tabIndex={-1}
          aria-describedby="face-text"
          dir="auto"
        >
          {heading.title || t.flip.card(heading.number)}
        </h2>
        <p class="corner">
          <b>{heading.number}</b>
          {heading.icon && (
            <span>
              <Icon name={heading.icon} />
              {t.flip.icons[heading.icon]}
            </span>
          )}
        </p>
      </div>
      <div id="face-text">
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
              onClick={() => option.enabled && onChoose?.(index)}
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
