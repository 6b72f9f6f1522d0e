// The script of a site's index.html.
import { storeUnder } from "../storage";
import { showLibrary } from "./App";
import { setPageState } from "./pageState";
import { prefixFor } from "./saves";
import { enterFolder } from "./site/files";
import { readIndex } from "./site/index";
import { siteLibrary } from "./site/library";
import { siteMaker } from "./site/maker";
import { followVersions } from "./site/versions";

async function begin() {
  const index = readIndex();
  await enterFolder();
  const { library, covers } = siteLibrary(index);
  covers.then(() => followVersions(index));
  return { ...library, maker: siteMaker(index) };
}

storeUnder(prefixFor("site")); // its settings, whichever stories it has
const library = begin();
library.catch(() => setPageState("damaged"));
showLibrary(library);
setPageState("running");
