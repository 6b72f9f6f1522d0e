"""The parts of messages that speak of YAML. A deck that came from a sheet is told each in a sheet's terms."""

from ..rules.flip.deck import FIRST_CARD, ITEM_ICON

ADD_ENDING = "add it under 'endings'"
ADD_TRACK = "add it under the chapter's 'tracks'"
NUMBER_A_CARD = f"give a card 'number: {FIRST_CARD}'"
THE_ITEM_ICON = f"'icon: {ITEM_ICON}'"
FRONT_OR_COUNTER = "a 'front' face, or a 'counter'"
ALREADY_ON_LINE = "is already on line"  # and then its number
