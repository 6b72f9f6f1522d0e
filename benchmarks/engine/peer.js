// inkjs's side, step for step like `ours.py`. Usage: node peer.js TASK FILE N
import { readFileSync } from "node:fs";
import { Compiler, CompilerOptions, Story } from "inkjs/full";
import { cpuSeconds, rate } from "./timing.js";

// Game after game, yielding a text and its open options before each choice.
function* steps(story) {
  for (let luck = 1; ; ) {
    const text = story.ContinueMaximally();
    const options = story.currentChoices.map((choice) => choice.text);
    yield [text, options];
    if (options.length === 0) {
      story.ResetState();
      continue;
    }
    luck = (luck * 48271) % 2147483647;
    story.ChooseChoiceIndex(luck % options.length);
  }
}

function read(file) {
  const source = readFileSync(file, "utf8");
  if (file.endsWith(".json")) return new Story(source);
  const countAllVisits = false; // the story asks for no visit counts
  return new Compiler(source, new CompilerOptions(null, [], countAllVisits)).Compile();
}

function firstText(file) {
  const [began, beganCpu] = [performance.now(), cpuSeconds()];
  steps(read(file)).next();
  return { wall: (performance.now() - began) / 1000, cpu: cpuSeconds() - beganCpu };
}

const tasks = {
  transcript(file, count) {
    const game = steps(read(file));
    return Array.from({ length: count }, () => game.next().value);
  },
  rate: (file, count) => rate(steps(read(file)), count),
  "first-text": (file, count) => Array.from({ length: count }, () => firstText(file)),
  compile: (file) => JSON.parse(read(file).ToJson()),
};

const [task, file, count] = process.argv.slice(2);
console.log(JSON.stringify(tasks[task](file, Number(count))));
