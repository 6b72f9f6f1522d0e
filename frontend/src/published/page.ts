// The script of a story published as one file.
import { showStory } from "./App";
import { readStory } from "./archive";
import { embedded } from "./embedded";
import { setPageState } from "./pageState";

const read = async () => readStory(embedded("taledeck-story"));

const story = read();
story.catch(() => setPageState("damaged"));
showStory(story);
setPageState("running");
