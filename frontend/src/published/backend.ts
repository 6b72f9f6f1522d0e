import type { Backend, Plan } from "../backend";
import { go, routes } from "../routes";
import { SHUFFLE_BITS, seedOfShuffle } from "../runtime/tables/flip";
import { logged } from "../runtime/tables/log";
import { storyIn } from "../runtime/translations";
import { HouseRulesForm } from "../thread/HouseRulesForm";
import { asFailure } from "../transport/local";
import { DEAL_BITS } from "./hands/code";
import { languageOf, library, listingNamed, openStory } from "./library";
import { foundIn, newId, randomBits, remember, store } from "./saves";

export const pageBackend: Backend = {
  networked: false,
  HouseRulesForm,
  isPublished: (deck) => !!listingNamed(deck),
  cover: (deck) => library.cover(deck),
  async begin(plan) {
    const { deck, names, companions = 0, open: lettered = false } = plan;
    const [id, seed] = [newId(deck), String(seedOf(plan))];
    const story = await openStory(deck); // a site fetches it now, so a failure is told beside the button
    const seating = { seed, names, companions, lettered };
    const rules = { do: "house-rules", first_chapter: plan.firstChapter };
    const log = plan.firstChapter ? logged({ table: story.table(seating), log: [] }, 0, rules).log : [];
    store(deck, { id, at: Date.now(), seating, log });
    go(routes.table(id));
  },
  async endings(identity) {
    const story = await openStory(identity);
    const { deck } = storyIn(story, languageOf(story));
    const current = "endings" in deck ? deck.endings : [];
    const retired = Object.keys(foundIn(identity)).filter(
      (name) => !current.some((each) => each.name === name),
    );
    return [...current, ...retired.map((name) => ({ name, hint: "" }))];
  },
  found: foundIn,
  remember,
};

/** Each must fit in the code that tells it. */
function seedOf({ shuffle, open }: Plan): number | bigint {
  try {
    return shuffle === undefined ? randomBits(open ? DEAL_BITS : SHUFFLE_BITS) : seedOfShuffle(shuffle);
  } catch (error) {
    throw asFailure(error);
  }
}
