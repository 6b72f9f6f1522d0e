import { stem as stemmer } from "porter2";
import text from "../../../src/taledeck/words/catalogues/en/lexicon.txt?raw";
import { provide } from "../runtime/tables/companions/languages";

provide("en", { text, stemmer });
