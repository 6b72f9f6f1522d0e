import { stemmer } from "@orama/stemmers/spanish";
import text from "../../../src/taledeck/words/catalogues/es/lexicon.txt?raw";
import { provide } from "../runtime/tables/companions/languages";

provide("es", { text, stemmer });
