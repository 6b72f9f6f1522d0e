import { t } from "../words";
import { refusalWords } from "../words/server";

const PATIENCE_MS = 10_000;

/** A request that did not succeed. Its status is 0 when the server could not be reached. */
export class Failure extends Error {
  constructor(
    readonly status: number,
    /** The server's own sentence, which is in English. */
    readonly said: string,
    readonly code = "",
  ) {
    super(refusalWords(code, said));
  }

  /** The seat or the table is no more, so trying again cannot help. */
  get final(): boolean {
    return [401, 404, 410].includes(this.status);
  }
}

interface Options {
  token?: string;
  body?: unknown;
  method?: string;
}

export async function send(path: string, { token, body, method }: Options = {}): Promise<Response> {
  const file = body instanceof Blob;
  const response = await fetch(`api/${path}`, {
    method: method ?? (body === undefined ? "GET" : "POST"),
    headers: {
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(body !== undefined && !file && { "Content-Type": "application/json" }),
    },
    body: file ? body : JSON.stringify(body),
    signal: body !== undefined && !file ? AbortSignal.timeout(PATIENCE_MS) : undefined,
  }).catch(() => {
    throw new Failure(0, t("page.common.unreachable"));
  });
  if (response.ok) return response;
  const reason = await response.json().catch(() => ({}));
  throw new Failure(response.status, reason.error ?? t("page.common.unreachable"), reason.code);
}

export async function call<T>(path: string, options?: Options): Promise<T> {
  return (await send(path, options)).json().catch(() => {
    throw new Failure(0, t("page.common.unreachable"));
  });
}

/**
 * A picture as a `data:` address, which has no origin. A `blob:` one would have ours, and opened in a tab
 * it would run a deck's SVG scripts beside the seats' tokens.
 */
export async function pictureAt(path: string, options?: Options): Promise<string> {
  const picture = await (await send(path, options)).blob();
  return new Promise((read, failed) => {
    const reader = new FileReader();
    reader.onload = () => read(reader.result as string);
    reader.onerror = failed;
    reader.readAsDataURL(picture);
  });
}

export const gamePath = (id: string, rest = "") => `games/${encodeURIComponent(id)}${rest}`;
export const deckPath = (name: string, rest = "") => `decks/${encodeURIComponent(name)}${rest}`;
