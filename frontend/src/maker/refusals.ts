import { Refusal } from "../runtime/game";
import { Failure } from "../transport/failure";
import { say } from "../words";

/** The screens expect what a server's refusal becomes: an error with a code, and a sentence for the author. */
export const worded = <T>(work: Promise<T>): Promise<T> =>
  work.catch((error) => {
    throw error instanceof Refusal ? new Failure(say(error.reason), 409, error.code, error.reason) : error;
  });
