import { routes } from "../routes";
import { say, t } from "../words";

/** At a table whose people have gone on to another story, the way to them. */
export const GoneOn = ({ id, class: look }: { id?: string; class: string }) =>
  id ? (
    <p class={`${look} row centre`}>
      {say({ code: "table.gone-on", values: {} })}
      <a class="button primary" href={routes.table(id)}>
        {t("page.common.go-there")}
      </a>
    </p>
  ) : null;
