import { gamePath, send } from "./http";

/** A table's pictures. They need a token, which an img element cannot send, so they are fetched and kept. */
export class Pictures {
  private readonly pending = new Map<string, Promise<string>>();
  private readonly ready = new Map<string, string>();

  constructor(private readonly table: string) {}

  atHand(card: string): string | undefined {
    return this.ready.get(card);
  }

  load(card: string, token: string): Promise<string> {
    const loading = this.pending.get(card) ?? this.fetch(card, token);
    this.pending.set(card, loading);
    return loading;
  }

  release(): void {
    for (const url of this.ready.values()) URL.revokeObjectURL(url);
  }

  private async fetch(card: string, token: string): Promise<string> {
    try {
      const response = await send(gamePath(this.table, `/pictures/${card}`), { token });
      const url = URL.createObjectURL(await response.blob());
      this.ready.set(card, url);
      return url;
    } catch (error) {
      this.pending.delete(card);
      throw error;
    }
  }
}
