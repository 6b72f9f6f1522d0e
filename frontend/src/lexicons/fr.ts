import { stemmer } from "@orama/stemmers/french";
import text from "../../../src/taledeck/words/catalogues/fr/lexicon.txt?raw";
import { provide } from "../runtime/tables/companions/languages";

provide("fr", { text, stemmer });
