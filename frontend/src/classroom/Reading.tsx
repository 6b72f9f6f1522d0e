import { CardTitle } from "../flip/Face";
import { optionWords } from "../flip/Signs";
import type { FlipShared } from "../generated/api";
import { Icon } from "../ui/Icon";
import { Prose, Styled } from "../ui/Prose";
import { say, t } from "../words";
import { langAttributes } from "../words/direction";
import { useClassPicture } from "./ClassCard";
import { Bar } from "./Progress";
import { useClass } from "./useClass";

interface Props {
  reading: FlipShared;
  pupils: number;
  /** Only the teacher chooses. */
  onChoose?: (option: number) => void;
}

/** The card that the class is reading together, and its vote so far. */
export function Reading({ reading, pupils, onChoose }: Props) {
  const { language } = useClass().view;
  const { heading, options, votes, chosen, counter, scales, status } = reading;
  const picture = useClassPicture(reading.picture ?? (heading?.pictured ? String(heading.number) : null));
  const voted = votes.flatMap(({ voters }) => voters).length;
  const Row = onChoose ? "button" : "div";
  return (
    <section class="class-reading">
      <article class="paper stack tight">
        <p class="eyebrow">
          {status === "ended"
            ? t("page.ending.the-end")
            : counter?.chapter && <Styled from={counter} name="chapter" />}
        </p>
        <h2 {...langAttributes(language)}>
          {status === "ended" ? (
            <Styled from={reading} name="ending_title" />
          ) : (
            heading && <CardTitle heading={heading} />
          )}
        </h2>
        {picture && <img src={picture} alt="" />}
        <Prose from={reading} name="text" language={language} />
      </article>
      <div class="stack tight">
        {chosen && (
          <p class="muted small">
            {t("classroom.reading.last")} <span {...optionWords(chosen, "text", language)} />
          </p>
        )}
        {options.map((option) => {
          const count = votes.find((tally) => tally.option === option.index)?.voters.length ?? 0;
          return (
            <Row
              key={option.index}
              class="class-count class-option"
              aria-disabled={onChoose && !option.enabled}
              onClick={() => option.enabled && onChoose?.(option.index)}
            >
              <span {...optionWords(option, "text", language)} />
              {option.enabled ? <b>{count}</b> : <Icon name="lock" />}
              {option.enabled ? (
                <Bar share={count / voted} />
              ) : (
                <small>{say(option.reason, option.why ?? option.needs)}</small>
              )}
            </Row>
          );
        })}
        {status === "stuck" && <p role="alert">{t("page.flip.no-open-option")}</p>}
        {status === "playing" && <p>{t("classroom.reading.voted", { voted, pupils })}</p>}
        <p class="row muted small" {...langAttributes(language)}>
          {counter?.scales.map((scale) => (
            <span key={scale.key}>
              <Styled from={scale} name="name" /> <b>{scales[scale.key]}</b>
            </span>
          ))}
          {reading.kept.map((item, index) => (
            <span key={index}>
              <Icon name="hand" /> <Styled from={item} name="title" />
            </span>
          ))}
        </p>
      </div>
    </section>
  );
}
