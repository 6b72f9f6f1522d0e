import type { TeacherView } from "../../generated/api";
import { useAttempt } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { t } from "../../words";
import { Check } from "../fields";
import { Report } from "../Report";
import { type Act, useClass } from "../useClass";
import { saveResults } from "./records";

export function Results({ act }: { act: Act }) {
  const { view, token } = useClass<TeacherView>();
  const attempt = useAttempt();
  return (
    <>
      <div class="row class-controls">
        {(["xlsx", "csv"] as const).map((form) => (
          <button
            type="button"
            class="button"
            key={form}
            onClick={() => attempt(() => saveResults(view, token, form))}
          >
            <Icon name="down" /> {t(`classroom.report.${form}`)}
          </button>
        ))}
        <Check checked={view.report_shared} onChange={(yes) => act({ do: "share-report", yes })}>
          {t("classroom.report.share")}
        </Check>
      </div>
      <Report report={view.report} />
    </>
  );
}
