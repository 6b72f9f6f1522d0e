/** Cards in a chapter, as in rules/thread/deck.py. */
export const MAX_PICTURES = 25;
