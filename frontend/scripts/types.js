// Writes the types of the server's OpenAPI schema, and those of the runtime, from their Python definitions.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { compile } from "json-schema-to-typescript";

const PYTHON = process.platform === "win32" ? "Scripts/python.exe" : "bin/python";
const SOURCES = {
  api: `import taledeck.web.app as app
schemas = app.routes(with_studio=True).openapi()["components"]["schemas"]
import typing, taledeck.studio.edits as edits
for name in ("FlipEdit", "TranslationEdit"):  # those that the maker of a site does without
    schemas[name] = {"anyOf": [{"$ref": f"#/$defs/{e.__name__}"} for e in typing.get_args(getattr(edits, name))]}`,
  runtime: `import pydantic, taledeck.publishing.story as story
shapes = (story.Listing, *(shape for kind in story.KINDS.values() for shape in kind.SHAPES))
schemas = pydantic.TypeAdapter(tuple[shapes]).json_schema()["$defs"]`,
};

const python = fileURLToPath(new URL(`../../.venv/${PYTHON}`, import.meta.url));

function forTheCompiler(key, value) {
  if (key === "$ref") return value.replace("components/schemas", "$defs");
  // Pydantic gives every field a title, and each would become a type of its own.
  if (key === "title" && typeof value === "string") return undefined;
  if (value?.prefixItems) return { ...value, items: value.prefixItems }; // a tuple
  return value;
}

for (const [name, source] of Object.entries(SOURCES)) {
  const script = `${source}\nimport json; print(json.dumps(schemas))`;
  const $defs = JSON.parse(execFileSync(python, ["-c", script], { encoding: "utf8" }), forTheCompiler);
  const types = await compile({ type: "object", $defs }, "Schemas", {
    additionalProperties: false,
    bannerComment: "// Made from Python's types by `npm run generate`. Do not edit.",
    style: { printWidth: 110 },
    unreachableDefinitions: true,
  });
  const withoutNoise = types
    .replace(/^ \*\n(?= \* This interface was)/gm, "")
    .replace(/^ \* This interface was.*\n.*\n/gm, "")
    .replace(/^\/\*\*\n \*\/\n|^export interface Schemas \{\}\n/gm, "");
  writeFileSync(new URL(`../src/generated/${name}.ts`, import.meta.url), withoutNoise);
}
