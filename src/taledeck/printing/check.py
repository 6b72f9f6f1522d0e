"""What `taledeck check` and the studio say of a deck: its proof, its fit on paper, its translations."""

from dataclasses import replace

from ..analysis.check import check
from ..analysis.findings import Checked
from ..analysis.translations import translation_warnings
from ..decks.load import LoadedDeck
from .availability import can_print


def check_in_full(loaded: LoadedDeck) -> Checked:
    """Without typst, all but its fit on paper."""
    checked, translated = check(loaded), translation_warnings(loaded)
    if not can_print():
        return replace(checked, problems=(*checked.problems, *translated))
    from .pdf import print_warnings
    from .translations import translations_print_warnings

    on_paper = print_warnings(loaded)
    on_paper_translated = translations_print_warnings(loaded, on_paper)
    return replace(checked, problems=(*checked.problems, *on_paper, *translated, *on_paper_translated))
