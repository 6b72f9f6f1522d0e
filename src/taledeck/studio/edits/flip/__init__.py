"""What an author can do to a flip deck."""

from .parts import AddPart, LeadOption, MovePart, RemovePart
from .renaming import RenamePart
from .values import SetPicture, SetValue, WriteValue

FlipEdit = WriteValue | SetValue | SetPicture | AddPart | RemovePart | MovePart | LeadOption | RenamePart
