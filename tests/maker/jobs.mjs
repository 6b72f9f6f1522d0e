// A JSON line in for each job of jobs.ts, and a line out.
import { createInterface } from "node:readline";
import { imported } from "../../frontend/scripts/runtime.js";

const { JOBS } = await imported("../../tests/maker/jobs.ts");

for await (const line of createInterface({ input: process.stdin })) {
  const { job, ...values } = JSON.parse(line);
  try {
    console.log(JSON.stringify(await JOBS[job](values)));
  } catch (error) {
    console.log(JSON.stringify(error.reason ? { refused: error.code, reason: error.reason } : { crash: error.message }));
  }
}
