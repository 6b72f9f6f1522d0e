// All of the maker that is in a site's first load: its button and its routes. The rest is fetched when it is wanted.
import { strFromU8 } from "fflate";
import { useState } from "preact/hooks";
import { TooOldToWrite, updateToWrite } from "../../browsers/advice";
import { canWrite } from "../../browsers/features";
import { Stored, useStored } from "../../storage";
import { useLoaded } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { LoadFailure, Loading, LoadingPage } from "../../ui/Loading";
import { MessagePage } from "../../ui/MessagePage";
import { t } from "../../words";
import type { Library } from "../library";
import { prefixFor } from "../saves";
import { packedFile, runScript } from "./files";
import type { Index } from "./index";
import { whyLost } from "./library";

/** As publishing/site.py writes it. */
export interface MakerFile {
  scripts: string[];
  styles: string;
  /** The file of a page with gaps for a story. */
  template: string;
  /** The file of the script that reads PDFs. */
  pdf: string;
  /** By a story's identity, the file of what its archive lacks. */
  sources: Record<string, string>;
}

/** Begins the identity under which a draft is played. No story's does. */
export const DRAFT = "draft_";

/** So that a reader who has made nothing fetches nothing. */
export const hasDrafts = new Stored("has-drafts", false, prefixFor("site"));

type Maker = typeof import("../../maker/maker");

let maker: Maker | undefined;
let loading: Promise<Maker> | undefined;

async function fetchMaker(index: Index): Promise<Maker> {
  try {
    const file: MakerFile = JSON.parse(strFromU8(await packedFile(index.maker ?? "")));
    document.head.append(Object.assign(document.createElement("style"), { textContent: file.styles }));
    file.scripts.forEach(runScript);
    maker = await import("../../maker/maker");
    maker.begin(index, file);
    return maker;
  } catch (error) {
    loading = undefined;
    throw await whyLost(index, error);
  }
}

export function siteMaker(index: Index): Library["maker"] {
  if (!index.maker) return;
  const load = () => (loading ??= fetchMaker(index));

  function Shelf() {
    const [asked, setAsked] = useState(false);
    const wanted = useStored(hasDrafts) || asked;
    const [, failure, retry] = useLoaded(async () => wanted && canWrite() && load(), [wanted]);
    if (wanted && !canWrite())
      return (
        <p class="offer" role="status">
          {updateToWrite()}
        </p>
      );
    if (maker) return <maker.Shelf asked={asked} />;
    if (failure) return <LoadFailure failure={failure} onRetry={retry} />;
    return (
      <div class="row centre">
        <button type="button" class="button" onClick={() => setAsked(true)}>
          <Icon name="plus" /> {t("page.site.make")}
        </button>
        {wanted && <Loading />}
      </div>
    );
  }

  function Page({ kind, name }: { kind: string; name: string }) {
    const [, failure, retry] = useLoaded(load);
    if (maker) return kind === "t" ? <maker.Trial id={name} /> : <maker.Editor name={name} />;
    if (!failure) return <LoadingPage />;
    return (
      <MessagePage title={t("page.common.offline")}>
        <LoadFailure failure={failure} onRetry={retry} />
      </MessagePage>
    );
  }

  function page([kind = "", name = ""]: string[]) {
    if (kind !== "studio" && !(kind === "t" && name.startsWith(DRAFT))) return null;
    return canWrite() ? <Page key={name} kind={kind} name={name} /> : <TooOldToWrite />;
  }

  return { Shelf, page };
}
