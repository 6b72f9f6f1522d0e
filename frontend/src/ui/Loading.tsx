// What stands in for content that has not come.
import { useEffect, useState } from "preact/hooks";
import type { Failure } from "../transport/failure";
import { t } from "../words";
import { SLOW_MS } from "./pending";
import { announce } from "./speech";

/** Empty at first, so that a quick line shows nothing. */
export function Loading() {
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => {
      setSlow(true);
      announce(t("line.pending"));
    }, SLOW_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    slow && (
      <p class="loading row centre">
        <span class="spinner" /> {t("line.pending")}
      </p>
    )
  );
}

export const LoadingPage = () => (
  <div class="centred">
    <Loading />
  </div>
);

export const LoadFailure = ({ failure, onRetry }: { failure: Failure; onRetry: () => void }) => (
  <p class="row centre" role="alert">
    {failure.message}
    <button type="button" class="button" onClick={onRetry}>
      {t("page.common.retry")}
    </button>
  </p>
);
