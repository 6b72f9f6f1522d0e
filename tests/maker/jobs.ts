// What the maker does with no screen, for the tests that hold it to Python.
import { opened } from "../../frontend/src/maker/deck/beginnings";
import { edited } from "../../frontend/src/maker/deck/edits";
import { DeckFile } from "../../frontend/src/maker/deck/file";
import { findingsOf } from "../../frontend/src/maker/deck/findings";
import { aboutPreview, threadPreview } from "../../frontend/src/maker/deck/preview";
import { readProse } from "../../frontend/src/maker/deck/prose";
import { readSource } from "../../frontend/src/maker/page/read";
import { writePage } from "../../frontend/src/maker/page/write";

const bytes = (encoded) => Buffer.from(encoded, "base64");

function shown(text) {
  const file = new DeckFile(text);
  return { text, deck: threadPreview(file), about: aboutPreview(file.deck), findings: findingsOf(file, () => true) };
}

export const JOBS = {
  edit: ({ text, edit }) => shown(edited(text, edit)),
  prose: ({ texts }) => texts.map((text) => readProse(text).runs),
  /** Opens a page, edits it, and saves it again. */
  async resave({ page, edits = [], text, pictures = {}, template, upgrade }) {
    const read = await readSource(new Blob([bytes(page)]));
    const source = upgrade ? opened(read) : read;
    for (const [path, data] of Object.entries(pictures)) source.files.set(path, bytes(data));
    source.text = edits.reduce((text, edit) => edited(text, edit), text ?? source.text);
    return { page: await (await writePage(source, template)).text() };
  },
};
