from ..decks.json_schema import schema_text


def schema() -> None:
    """Print the JSON Schema of deck.yaml, for editors."""
    print(schema_text(), end="")
