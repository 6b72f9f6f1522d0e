import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../ui/Icon";
import { notifyError } from "../ui/notices";
import { withWords } from "../withWords";
import { t } from "../words";

/** Takes packs and published pages onto the shelf: chosen with its button, or dropped anywhere on the page. */
export function AddDeck({ allowed, onAdded }: { allowed: boolean; onAdded: () => void }) {
  const chooser = useRef<HTMLInputElement>(null);
  const [hovering, setHovering] = useState(false);
  const [adding, setAdding] = useState(false);
  const [question, setQuestion] = useState<VNode | null>(null);

  async function add(files: File[]) {
    if (!allowed) return notifyError(t("page.packs.refused"));
    setAdding(true);
    try {
      await (await withWords(import("./packs"), "shelf")).addPacks(files, setQuestion, onAdded);
    } catch (error) {
      notifyError(error);
    }
    setAdding(false);
  }

  useEffect(() => {
    const gone = new AbortController();
    const on = (name: "dragover" | "dragleave" | "drop", then: (event: DragEvent) => void) =>
      addEventListener(
        name,
        (event) => {
          if (!event.dataTransfer?.types.includes("Files")) return;
          event.preventDefault(); // or the browser would leave the shelf to open the file
          if (!document.querySelector("dialog[open]")) then(event);
        },
        { signal: gone.signal },
      );
    on("dragover", () => setHovering(allowed));
    on("dragleave", (event) => event.relatedTarget || setHovering(false));
    on("drop", (event) => {
      setHovering(false);
      add([...(event.dataTransfer?.files ?? [])]);
    });
    return () => gone.abort();
  }, [allowed]);

  if (!allowed) return null;
  return (
    <div class="aside">
      <p>{t("page.packs.invitation")}</p>
      <button type="button" class="button dashed" onClick={() => adding || chooser.current?.click()}>
        {adding ? <span class="spinner" /> : <Icon name="plus" />} {t("page.packs.add")}
      </button>
      {/* No `accept`: phones grey out a file whose ending they do not know. */}
      <input
        ref={chooser}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget: field }) => {
          add([...(field.files ?? [])]);
          field.value = "";
        }}
      />
      {question}
      {hovering && <p class="drop big-title">{t("page.packs.drop")}</p>}
    </div>
  );
}
