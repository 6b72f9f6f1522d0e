// Writes src/generated/api.ts from the server's OpenAPI schema, which comes from its Python types.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { compile } from "json-schema-to-typescript";

const PYTHON = process.platform === "win32" ? "Scripts/python.exe" : "bin/python";
const DESCRIBE = `import json, taledeck.web.app as app
print(json.dumps(app.routes(with_studio=True).openapi()["components"]["schemas"]))`;

const python = fileURLToPath(new URL(`../../.venv/${PYTHON}`, import.meta.url));
const described = execFileSync(python, ["-c", DESCRIBE], { encoding: "utf8" });

const $defs = JSON.parse(described, (key, value) => {
  if (key === "$ref") return value.replace("components/schemas", "$defs");
  // Pydantic gives every field a title, and each would become a type of its own.
  if (key === "title" && typeof value === "string") return undefined;
  if (value?.prefixItems) return { ...value, items: value.prefixItems }; // a tuple, as the compiler knows it
  return value;
});

const types = await compile({ type: "object", $defs }, "Schemas", {
  additionalProperties: false,
  bannerComment: "// Made from the server's OpenAPI schema by `npm run generate`. Do not edit.",
  style: { printWidth: 110 },
  unreachableDefinitions: true,
});
const withoutNoise = types
  .replace(/^ \*\n(?= \* This interface was)/gm, "")
  .replace(/^ \* This interface was.*\n.*\n/gm, "")
  .replace(/^\/\*\*\n \*\/\n|^export interface Schemas \{\}\n/gm, "");
writeFileSync(new URL("../src/generated/api.ts", import.meta.url), withoutNoise);
