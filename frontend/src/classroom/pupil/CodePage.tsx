import { useState } from "preact/hooks";
import { go, routes } from "../../routes";
import { call, type Failure } from "../../transport/http";
import { submitting, useAttempt, useTitle } from "../../ui/hooks";
import { t } from "../../words";
import { Panel } from "../Panel";
import { classPath, readCode } from "../places";

/** Where a class's short address leads. A wrong code stays in its box, to be mended. */
export function CodePage({ refusal: earlier }: { refusal?: string }) {
  const [refusal, setRefusal] = useState(earlier);
  const attempt = useAttempt();
  useTitle(t("classroom.door.title"));
  async function enter(id: string) {
    try {
      await call(classPath(id || "-", "/door"));
      go(routes.class(id));
    } catch (failure) {
      setRefusal((failure as Failure).message);
    }
  }
  return (
    <Panel title={t("classroom.door.title")}>
      <form
        class="stack"
        onSubmit={submitting((fields) => attempt(() => enter(readCode(`${fields.get("code")}`))))}
      >
        <label class="field">
          {t("classroom.door.code")}
          <input
            ref={focused}
            class="code-field"
            name="code"
            required
            maxLength={20}
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            dir="ltr"
          />
        </label>
        {refusal && (
          <p class="refusal" role="alert">
            {refusal}
          </p>
        )}
        <button type="submit" class="button primary">
          {t("classroom.door.go-on")}
        </button>
      </form>
    </Panel>
  );
}

function focused(field: HTMLInputElement | null): void {
  field?.focus();
}
