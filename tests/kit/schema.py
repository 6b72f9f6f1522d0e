"""Holds a real server's replies to its own /openapi.json."""

import re

from jsonschema import Draft202012Validator


def _closed(schema):
    """A later release may add keys, so the schema allows any. Today's have only those that it names."""
    if isinstance(schema, list):
        return [_closed(part) for part in schema]
    if not isinstance(schema, dict):
        return schema
    closing = (
        {"additionalProperties": False} if schema.get("type") == "object" and "properties" in schema else {}
    )
    return closing | {key: _closed(part) for key, part in schema.items()}


class Description:
    def __init__(self, openapi):
        self.paths, self.schemas = openapi["paths"], openapi["components"]["schemas"]
        self._components = _closed(openapi["components"])

    def check(self, value, schema):
        """`schema` may be the name of one."""
        schema = {"$ref": f"#/components/schemas/{schema}"} if isinstance(schema, str) else schema
        Draft202012Validator(schema | {"components": self._components}).validate(value)

    def check_reply(self, reply):
        """An httpx response hook."""
        request = reply.request
        [operation] = (
            methods[request.method.lower()]
            for path, methods in self.paths.items()
            if re.fullmatch(re.sub(r"{\w+}", "[^/]+", path), request.url.path)
            and request.method.lower() in methods
        )
        content = operation["responses"][str(reply.status_code)].get("content", {})
        reply.read()
        kind = reply.headers.get("content-type", "").partition(";")[0]
        if kind == "application/json":
            self.check(reply.json(), content[kind]["schema"])
        elif reply.content:
            assert re.sub("^image/.*", "image/*", kind) in content


def watch(client):
    """From now on, every reply that this httpx client gets is checked."""
    description = Description(client.get("/openapi.json").json())
    client.event_hooks = {"response": [description.check_reply]}
    return description
