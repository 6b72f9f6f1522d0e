// The script of a SCORM package's index.html.
import { offerNoLinks } from "../links";
import { showStory } from "./App";
import { readStory } from "./archive";
import { embedded } from "./embedded";
import { setPageState } from "./pageState";
import { Lesson } from "./scorm/lesson";
import { findPlatform } from "./scorm/platform";

offerNoLinks();
const lesson = new Lesson();

async function begin() {
  const story = await readStory(embedded("taledeck-story"));
  lesson.begin(story, await findPlatform());
  return story;
}

const story = begin();
story.catch(() => setPageState("damaged"));
showStory(story, lesson);
setPageState("running");
