import { useEffect } from "preact/hooks";
import type { FaceRoom, PrintedPreview } from "../../generated/api";
import { call } from "../../transport/http";
import { language, t } from "../../words";
import { draftPath } from "../address";
import { asSentence } from "../sentence";
import { studio, useKept } from "../store";
import { useLatest } from "../useLatest";
import { FACES } from "./cards";

const SIZES = ["tarot", "poker", "bridge", "jumbo"] as const;
/** Under this, a face is hard to read. */
const SMALL_POINTS = 7;
const LIMIT_MS = 65_000; // its own turn, and another page's

/** A card as the typesetter prints it. Folded away, it costs nothing. */
export function PrintedCard({ card }: { card: number }) {
  const [open, setOpen] = useKept("printed", true);
  return (
    <details class="printed" open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t("editor.printed.title")}</summary>
      {open && <Proof card={card} />}
    </details>
  );
}

function Proof({ card }: { card: number }) {
  const [size, setSize] = useKept<string>("printed size", "tarot");
  const [turned, setTurned] = useKept("printed turned", false);
  const { revision, pictures } = studio.state ?? {};
  const { value, failure, isBehind } = useLatest(
    () => call<PrintedPreview>(draftPath("printed", { card, size }), { limitMs: LIMIT_MS }),
    `${card}`,
    JSON.stringify([revision, pictures, size, studio.online]),
  );
  const [, setRooms] = usePrintedRooms();
  useEffect(() => {
    setRooms(value && !failure ? { card, faces: value.faces } : null);
    return () => setRooms(null);
  }, [value, failure]);
  return (
    <div class="proof" aria-busy={isBehind}>
      <div class={`sides ${turned ? "turned" : ""} ${failure ? "outdated" : ""}`}>
        {value?.sides.map((side, index) => (
          <img key={index} src={side} alt={t("editor.printed.side", { number: index + 1, card })} />
        ))}
        {!value && !failure && <p class="muted small">{t("editor.printed.waiting")}</p>}
      </div>
      <div class="stack tight">
        {failure && <p class="refusal">{asSentence(failure)}</p>}
        {!failure &&
          FACES.map(
            (up) =>
              value?.faces[up] && (
                <Room key={up} name={t(`editor.flip.faces.${up}`)} room={value.faces[up]} />
              ),
          )}
        <div class="row">
          <select
            class="grow"
            aria-label={t("editor.printed.size")}
            value={size}
            onChange={(event) => setSize(event.currentTarget.value)}
          >
            {SIZES.map((name) => (
              <option key={name} value={name}>
                {t(`page.print.sizes.${name}`)}
              </option>
            ))}
          </select>
          <button type="button" class="link" aria-pressed={turned} onClick={() => setTurned(!turned)}>
            {t("editor.printed.turn")}
          </button>
        </div>
      </div>
    </div>
  );
}

/** For the faces' own forms, which lie far above the picture. */
export const usePrintedRooms = () =>
  useKept<{ card: number; faces: PrintedPreview["faces"] } | null>("printed rooms", null);

export function roomLeft({ points, spare }: FaceRoom): string {
  if (spare === null) return t("editor.printed.far-over");
  const count = Math.max(10, Math.round(Math.abs(spare) / 10) * 10); // it is no more exact than that
  if (points === null) return t("editor.printed.over", { count });
  return spare < 10 ? t("editor.printed.full") : t("editor.printed.left", { count });
}

function Room({ name, room }: { name: string; room: FaceRoom }) {
  const { points, full } = room;
  const state = points === null ? "is-over" : points < SMALL_POINTS ? "is-small" : "";
  return (
    <div class={`room ${state}`}>
      <p class="row spread">
        <b>{name}</b>
        {points !== null && (
          <small>
            {t(state ? "editor.printed.small" : "editor.printed.points", {
              points: points.toLocaleString(language),
            })}
          </small>
        )}
      </p>
      <p class="gauge" style={{ "--full": Math.min(full, 1) }} />
      <p class="small">{roomLeft(room)}</p>
    </div>
  );
}
