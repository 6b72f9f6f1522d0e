import { langAttributes } from "../words/direction";

/** A deck's text, in its own language and direction. A blank line starts a paragraph. */
export function Prose({ text, language }: { text: string; language: string }) {
  return (
    <div class="prose" {...langAttributes(language)}>
      {text.split(/\n\s*\n/).map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
    </div>
  );
}
