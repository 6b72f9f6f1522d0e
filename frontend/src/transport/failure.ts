import type { Failure as ServerFailure } from "../generated/api";
import { type MessageJson, say, t } from "../words";

/** A failure as the server tells it. A proxy may answer anything. */
export type Said = Partial<ServerFailure>;

/** What did not succeed. Its `message` is for the player. */
export class Failure extends Error {
  constructor(
    message: string,
    /** HTTP's, or 0 when no answer came. */
    readonly status = 0,
    /** Empty unless it was the server that answered, and not a proxy. */
    readonly code = "",
    readonly reason?: MessageJson,
  ) {
    super(message);
  }

  static of(status: number, said: Said | null): Failure {
    return typeof said?.code === "string" && typeof said.error === "string"
      ? new Failure(say(said.reason, said.error), status, said.code, said.reason)
      : unreachable(status);
  }

  /** The same request may succeed in a moment. */
  get temporary(): boolean {
    return !this.code || [408, 429, 503].includes(this.status);
  }

  /** The seat or the table is no more. */
  get final(): boolean {
    return !this.temporary && [401, 404, 410].includes(this.status);
  }
}

export const unreachable = (status = 0) => new Failure(t("line.failed.unreachable"), status);
export const unconfirmed = () => new Failure(t("line.failed.unconfirmed"));
export const unsent = () => new Failure(t("line.failed.unsent"));
