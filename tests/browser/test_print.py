"""The shelf's Print button, and its dialog for a reader of French."""

import pytest
from playwright.sync_api import expect

from taledeck.words import Message, languages
from tests.kit.audit import audit
from tests.kit.browser import PHONE
from tests.kit.decks import card, face, flip_deck, picture_id, thread_deck, write
from tests.kit.pdf import Pdf
from tests.kit.players import dialog, fits, press
from tests.kit.server import Server

DECKS = {
    "English": flip_deck(card(1, "end won")) | {"language": "en-GB"},
    "Suomi": flip_deck(card(1, "end won")) | {"language": "fi"},
    "Wordy": flip_deck(*(card(n) | {"front": face("end won", text="many words " * 65)} for n in (1, 2))),
    "Glyph": flip_deck(card(1, "end won", title="虎")),
}


@pytest.fixture(scope="module")
def printer(tmp_path_factory):
    folder = tmp_path_factory.mktemp("print")
    decks = (write(folder / title, deck | {"title": title}) for title, deck in DECKS.items())
    with Server(*decks, "--allow-printing") as server:
        yield server


def open_dialog(new_page, server, title):
    page = new_page(PHONE, locale="fr")
    page.goto(server.url)
    press(page, f"Imprimer «\xa0{title}\xa0»")
    return page


def test_a_shelf_with_print_and_publish_fits_a_phone_in_every_language(printer, new_page):
    for language in languages():
        page = new_page(PHONE, locale=language)
        page.goto(printer.url)
        expect(page.get_by_text(Message("page.publish.button").text(language)).first).to_be_visible()
        fits(page)


@pytest.mark.parametrize(("title", "heading"), [("English", "How to play"), ("Suomi", "Comment jouer")])
def test_the_rules_are_in_the_decks_language_or_else_the_pages(printer, new_page, title, heading):
    page = open_dialog(new_page, printer, title)
    with page.expect_download(timeout=60_000) as download:
        press(page, "Créer le PDF")
    assert Pdf(download.value.path().read_bytes()).pages_with(heading) == [1]


@pytest.mark.parametrize(
    ("title", "summary", "problems"),
    [
        ("Wordy", "de plus grandes cartes", ["carte 1, face 'front'", "carte 2, face 'front'"]),
        ("Glyph", "n’a pas pu être imprimée", ["aucune police ne contient '虎'"]),
    ],
)
def test_a_refusal_is_one_line_and_a_list_of_problems(printer, new_page, title, summary, problems):
    page = open_dialog(new_page, printer, title)
    page.get_by_label("Format des cartes").select_option("poker")
    press(page, "Créer le PDF")
    expect(dialog(page).get_by_role("alert")).to_contain_text(summary, timeout=60_000)
    page.get_by_text("Détails pour l’auteur").click()
    expect(dialog(page).get_by_role("listitem")).to_contain_text(problems)
    fits(page)
    audit(page)


def test_a_margin_is_passed_on_and_a_picture_that_prints_differently_is_named(tmp_path, new_page):
    folder = write(tmp_path / "Dessin", thread_deck(6, title="Dessin"))
    drawing = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 7 12"><rect width="calc(1px)"/></svg>'
    (folder / picture_id(0)).write_text(drawing)
    with Server(folder, "--allow-printing") as server:
        page = open_dialog(new_page, server, "Dessin")
        page.get_by_role("combobox", name="Papier").select_option("a4")
        page.get_by_text("Des cartes sont rognées").click()
        page.get_by_label("à laisser en blanc").fill("12,7")
        with page.expect_download(timeout=60_000) as download:
            press(page, "Créer le PDF")
        assert Pdf(download.value.path().read_bytes()).texts[3].count("Dessin") == 4
        expect(dialog(page).get_by_role("alert")).to_contain_text("Certaines images")
        # The warning pushes the button down, and the dialog follows it to its own end.
        page.wait_for_function(
            "sheet => sheet.scrollTop > 0 && sheet.scrollTop + sheet.clientHeight > sheet.scrollHeight - 4",
            arg=dialog(page).element_handle(),
        )
        page.get_by_text("Détails pour l’auteur").click()
        expect(dialog(page).get_by_role("listitem")).to_contain_text([f"l’image '{picture_id(0)}' utilise"])
        fits(page)
        audit(page)


def test_a_thread_story_prints_as_worksheets_for_groups(printer, new_page):
    page = open_dialog(new_page, printer, "La Baie des Méli-Mélo")
    page.get_by_label("En fiche d’exercice").check()
    page.get_by_label("Lots, un par groupe").fill("2")
    fits(page)
    with page.expect_download(timeout=60_000) as download:
        press(page, "Créer le PDF")
    pdf = Pdf(download.value.path().read_bytes())
    assert (pdf.pages_with("Lot 2"), pdf.pages_with("CORRIGÉ")) == ([3, 4, 5], [6, 7, 8])
