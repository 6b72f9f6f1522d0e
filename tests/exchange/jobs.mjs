// The browser's finder of panels and reader of lists. A JSON line in for each job, and a line out.
import { createInterface } from "node:readline";
import { imported } from "../../frontend/scripts/runtime.js";

const { findPanels } = await imported("studio/comic/finder/index.ts");
const { sentencesOf } = await imported("studio/thread/sentences.ts");

for await (const line of createInterface({ input: process.stdin })) {
  const { text, pixels, rightToLeft, ...size } = JSON.parse(line);
  const answer = pixels ? findPanels({ ...size, data: Buffer.from(pixels, "base64") }, rightToLeft) : sentencesOf(text);
  console.log(JSON.stringify(answer));
}
