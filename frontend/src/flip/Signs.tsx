import type { ComponentChildren } from "preact";
import type { MessageJson, Sign } from "../generated/api";
import { Icon } from "../ui/Icon";
import { language, say, t } from "../words";
import { langAttributes } from "../words/direction";

export const signWords = (sign: Sign) => say({ code: sign.code, values: { ...sign } }, sign.words);

/** The props of an option's text. A `label` is Taledeck's own, so it is in the reader's language, not the deck's. */
export const optionWords = (text: string, label: MessageJson | null, deckLanguage: string) => ({
  ...langAttributes(label ? language : deckLanguage),
  children: say(label, text),
});

/** Effects in the order in which they happen, each icon with its meaning. A repeated one is counted. */
export function Signs({ signs, first = false }: { signs: Sign[]; first?: boolean }) {
  const runs: { sign: Sign; times: number }[] = [];
  for (const sign of signs) {
    const last = runs.at(-1);
    if (last && JSON.stringify(last.sign) === JSON.stringify(sign)) last.times++;
    else runs.push({ sign, times: 1 });
  }
  return (
    <>
      {runs.map(({ sign, times }, index) => (
        <SignLine key={index} icon={sign.icon} first={first}>
          {first ? t("page.flip.first", { effect: signWords(sign) }) : signWords(sign)}
          {times > 1 && `\u00a0×${times}`}
        </SignLine>
      ))}
    </>
  );
}

export function SignLine(props: { icon: string; first?: boolean; children: ComponentChildren }) {
  return (
    <span class={`sign is-${props.icon} ${props.first ? "first" : ""}`} dir="ltr">
      <Icon name={props.icon} />
      {props.children}
      <span class="visually-hidden">.</span>
    </span>
  );
}
