from ..decks.json_schema import schema_text
from ..words import Message
from .help import command_help


@command_help(Message("exchange.schema.about"))
def schema() -> None:
    print(schema_text(), end="")
