"""What an author can do to a deck from the page, and what each does to its files.

An edit names its target by its place in one revision, and the editor takes it on that revision alone. If the
deck has changed since the author began, the page carries the edit over: `frontend/src/studio/following.ts`
finds the same target in the new version, and asks the author if that no longer holds what they saw.
"""

from typing import Annotated

from pydantic import Field

from .common import CommonEdit
from .cropping import Crop
from .flip import FlipEdit
from .texts import RewriteTexts
from .thread import ThreadEdit
from .translations import TranslationEdit

Edit = Annotated[
    CommonEdit | ThreadEdit | Crop | FlipEdit | RewriteTexts | TranslationEdit, Field(discriminator="do")
]
