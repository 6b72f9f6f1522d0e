import { stemmer } from "@orama/stemmers/german";
import text from "../../../src/taledeck/words/catalogues/de/lexicon.txt?raw";
import { provide } from "../runtime/tables/companions/languages";

provide("de", { text, stemmer });
