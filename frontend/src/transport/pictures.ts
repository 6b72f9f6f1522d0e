import type { Transport } from "./transport";

/** On a slow line, pictures that all come at once all come last. */
const AT_ONCE = 3;

/** A table's pictures. Each is fetched once, by whichever seat holds the device, and kept. */
export class Pictures {
  private readonly pending = new Map<string, Promise<string>>();
  private readonly ready = new Map<string, string>();
  private readonly shapes = new Map<string | undefined, number>();
  private readonly lanes: Promise<unknown>[] = Array(AT_ONCE).fill(Promise.resolve());

  constructor(private readonly transport: () => Transport) {}

  loaded(card: string): string | undefined {
    return this.ready.get(card);
  }

  shapeOf(url: string | undefined): number | undefined {
    return this.shapes.get(url);
  }

  load(card: string): Promise<string> {
    const loading = this.pending.get(card) ?? this.fetch(card, this.transport());
    this.pending.set(card, loading);
    return loading;
  }

  private async fetch(card: string, from: Transport): Promise<string> {
    const turn = this.lanes.shift() as Promise<unknown>;
    const coming = turn.then(() => from.picture(card));
    this.lanes.push(coming.catch(() => {}));
    try {
      const url = await coming;
      this.shapes.set(url, await measure(url));
      this.ready.set(card, url);
      return url;
    } catch (error) {
      this.pending.delete(card);
      throw error;
    }
  }
}

/** Known before a picture is shown, so that nothing jumps. A damaged one has none. */
const measure = (url: string) =>
  new Promise<number>((measured) => {
    const image = new Image();
    image.onload = image.onerror = () => measured(image.naturalWidth / image.naturalHeight);
    image.src = url;
  });
