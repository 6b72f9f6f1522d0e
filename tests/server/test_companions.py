import random
from functools import cache
from pathlib import Path

import pytest

from benchmarks.companions.__main__ import mistakes, read
from taledeck.decks.load import open_deck
from taledeck.rules.thread.deck import Picture
from taledeck.tables.thread.companions import reply
from taledeck.tables.thread.companions.lines import topics
from taledeck.words import languages
from taledeck.words.lexicon import lexicon_of, lexicon_tag

CARD = Picture(
    "id",
    "art/one.svg",
    describe="A girl holds two lanterns. That hatchet is blunt. Une clé pend. 虎が眠る。",
    story="The lantern is her last hope.",
    shows={"paper_lantern": "lit", "boat": "far off"},
)
tiger = cache(lambda: open_deck("tiger").deck)


def ask(question, *cards, heard=None, words=None, language="en"):
    """A card may be just its description, which is then its ID too."""
    hand = [Picture(card, "a.svg", card) if isinstance(card, str) else card for card in cards]
    return reply(question, [("Wren", hand)], heard or {}, words or {}, language)


def said(question, card, **rest):
    return next(iter(ask(question, card, **rest)["answers"].values()), [])


@pytest.mark.parametrize(
    ("question", "lines"),
    [
        ("Who has the LANTERN?", ["paper lantern: lit", "A girl holds two lanterns."]),
        ("any boats", ["boat: far off"]),
        ("who has the hat?", []),
        ("hope", []),
        ("Qui a la cle ?", ["Une clé pend."]),
        ("虎", ["虎が眠る。"]),
    ],
)
def test_a_companion_tells_only_what_its_card_shows_of_the_thing(question, lines):
    assert said(question, CARD) == lines


def test_an_open_question_gets_one_new_sentence_each_time():
    first = said("What do you see?", CARD)
    assert first == ["A girl holds two lanterns."]
    assert said("?", CARD, heard={"id": first}) == ["That hatchet is blunt."]


def test_topics_come_in_alphabetical_order():
    assert topics([CARD]) == ["boat", "paper lantern"]


@pytest.mark.parametrize(
    ("chapter", "question", "places"),
    [
        (1, "Who has the grandfather?", {1, 2, 3, 4, 5}),
        (1, "the lamp", {2, 5, 6, 7, 8, 9, 10, 11, 12}),
        (1, "Is anyone crying?", {12}),
        (1, "at night", {6, 7, 8, 9, 10, 11, 12}),
        (1, "a fire", {3}),
        (2, "a fire", set()),
        (2, "The broken spear", {9, 10, 11, 12, 13}),
        (2, "no tiger", {8, 10}),
    ],
)
def test_a_story_answers_with_every_card_that_fits_and_no_other(chapter, question, places):
    cards = tiger().chapters[chapter - 1].pictures
    ranked = ask(question, *cards, words=tiger().words)["ranked"]
    assert {place for place, card in enumerate(cards, 1) if card.id in ranked} == places


@pytest.mark.parametrize(
    ("language", "question", "right", "wrong"),
    [
        ("en", "grandpa", "An old man sits.", "A man holds an old hat."),
        ("en", "she wept", "A girl in tears.", "A girl sweeps."),
        ("en", "mice", "A mouse.", "Some rice."),
        ("en", "any animals?", "A poodle.", "A door."),
        ("en", "umbrela", "An umbrella.", "A hat."),
        ("en", "the tgier", "A tiger.", "A hat."),
        ("en", "sand castle", "A sandcastle.", "A hat."),
        ("en", "redhat", "A red hat.", "A dog."),
        ("en", "a doghouse", "A dog in a house.", "A dog."),
        ("en", "a horse", "A pony.", "A house."),
        ("en", "a dog and a hat", "A dog in a hat.", "A cat."),
        ("en", "a red dragon", "A dragon.", "A red hat."),
        ("en", "the broken spear", "A spear snaps.", "A whole spear on broken ice."),
        ("en", "2 cups", "Two cups.", "Three cups and two dogs."),
        ("en", "a tail", "A long tail.", "A frog with no tail."),
        ("en", "the moon without a dog or a cat", "The moon.", "A cat under the moon."),
        ("en", "the dog isn’t there", "A cat.", "A dog."),
        ("en", "No, the dog!", "A dog.", "A cat."),
        ("en", "nobody", "A dog.", "A girl."),
        ("en", "a girl with no hat", "A bareheaded girl. A man in a hat.", "A girl in a hat."),
        ("en", "a beach ball", "A beach ball.", "On a beach, a hen has a ball."),
        ("en", "candels", "A candle.", "A hat."),
        ("en", "runing", "A girl runs.", "A hat."),
        ("en", "a rainy day", "Rain falls.", "The sun shines."),
        ("en", "the sun", "The sun shines.", "A sun hat."),
        ("en", "a garden hose", "A hose in a garden.", "A garden."),
        ("en", "three dogs", "Three big dogs.", "A dog barks loudly and happily under three windows."),
        ("en", "constructor", "A constructor.", "A dog."),
        ("fr-CA", "Qui a le papi ?", "Un vieil homme.", "Une fille."),
        ("fr", "il n’y a pas de chevaux", "Un chat.", "Un cheval."),
        ("fr", "les lances cassees", "Une lance brisée.", "Une lance entière."),
        ("es", "¿Alguien llora?", "Una niña con lágrimas.", "Una niña ríe."),
        ("es", "un pato", "Dos patos.", "Una pata."),
        ("de", "Wer hat den Hut?", "Ein Strohhut.", "Eine Hütte."),
        ("de", "ohne Bäume", "Ein Boot.", "Eine Tanne."),
        ("it", "lanterne", "Una lanterna.", "Un lago."),
        ("ru", "тигра", "Тигр спит.", "Девочка."),
        ("ko", "곰", "곰이 잔다.", "소녀가 웃는다."),
        ("ja", "虎はどこ", "虎が眠る。", "猫が寝る。"),
    ],
)
def test_companions_follow_everyday_language(language, question, right, wrong):
    assert ask(question, wrong, right, language=language)["ranked"] == [right]


@pytest.mark.parametrize(
    ("question", "right", "wrong"),
    [
        ("the girl sleeping", "A girl in a straw hat naps by a tiger.", "A tiger sleeps by a girl."),
        ("the man is crying", "An old man on a stone bench weeps.", "A man and a crying girl."),
        ("holding her boots", "A girl holds two clean boots.", "A girl in boots holds an apple."),
        ("chasing a dog", "A cat chases a small dog.", "A dog chases a cat."),
    ],
)
def test_it_matters_who_does_what_to_whom(question, right, wrong):
    assert ask(question, wrong, right)["ranked"] == [right, wrong]


def test_a_thing_is_absent_though_a_track_or_a_far_name_has_it():
    card = Picture("id", "", "A drop. A girl has no boots.", shows={"boots": "wrapped"})
    for question in ("no boots", "no rain"):
        assert ask(question, card, words={"drop": ["raindrop"]})["ranked"] == ["id"]


def test_the_best_answer_is_first_and_what_it_lacks_is_said():
    cards = "A dog.", "A cat. A hat.", "A dog in a hat."
    assert ask("a dog and a hat", *cards)["ranked"][0] == "A dog in a hat."
    assert len(ask("a dog or a cat", *cards)["ranked"]) == 3
    assert ask("a dog on a bike", *cards)["missing"] == ["bike"]


@pytest.mark.parametrize(
    ("question", "unknown", "corrected"),
    [
        ("a whale", [], []),
        ("a zorble", ["zorble"], []),
        ("no zorble", ["zorble"], []),
        ("wahle", [], ["whale"]),
    ],
)
def test_not_knowing_a_word_differs_from_not_having_it(question, unknown, corrected):
    found = ask(question, "A dog.")
    assert (found["answers"], found["unknown"], found["corrected"]) == ({}, unknown, corrected)
    assert not found["open"]


@pytest.mark.parametrize(
    ("question", "ranked"),
    [("Wren, what do you see?", ["w"]), ("moss has a dog?", ["m"]), ("the moss", ["w"]), ("dog", ["m", "w"])],
)
def test_a_companion_answers_to_its_name(question, ranked):
    hands = [("Wren", [Picture("w", "", "A dog on moss.")]), ("Moss", [Picture("m", "", "A dog.")])]
    assert reply(question, hands, {}, {}, "en")["ranked"] == ranked


@pytest.mark.parametrize("question", ["a gubbin", "a gubbins", "a wotsit", "a wotsitt", "no wotsit"])
def test_the_names_of_things_on_other_cards_tell_nothing(question):
    assert ask(question, "A dog.", words={"gubbin": ["wotsit"]}) == ask(question, "A dog.")


def test_the_order_of_a_hand_has_no_bearing():
    cards, chance = [*tiger().chapters[1].pictures], random.Random(1)
    for question in ("the girl", "no bridge", "a sandal or a ball", "snowy mountains"):
        assert ask(question, *cards) == ask(question, *chance.sample(cards, len(cards)))


@pytest.mark.parametrize("tag", languages())
def test_each_language_has_a_lexicon_whose_things_can_be_asked_about(tag):
    lexicon = lexicon_of(lexicon_tag(tag))
    assert lexicon.negations and lexicon.articles and len(lexicon.stems) > 500


def test_the_benchmarks_questions_are_answered():
    questions = read(Path(__file__).parents[2] / "benchmarks/companions/questions.jsonl")[::3]
    assert len([*mistakes(questions)]) <= len(questions) // 10


@pytest.mark.parametrize(
    ("other", "wanted", "question"),
    [
        ("लड़की बैठी है।", "बाघ सोता है।", "बाघ?"),
        ("יַלְדָּה יוֹשֶׁבֶת.", "נָמֵר יָשֵׁן.", "נמר?"),
        ("أين البنت؟", "نَمِر نائم.", "نمر؟"),
        ("Une fille rit.", "Un éléphant dort.", "Les elephants ?"),
    ],
)
def test_a_companion_finds_the_sentence_asked_about_in_any_script(other, wanted, question):
    assert said(question, f"{other} {wanted}") == [wanted]


@pytest.mark.parametrize(
    ("question", "lines"),
    [
        ("any lamps?", ["Look! A lantern."]),
        ("an oil light", ["Look! A lantern."]),
        ("the boat", ["A paper ship sinks."]),
        ("oil", []),
        ("lantern", ["Look! A lantern."]),
        ("ねこは？", ["猫が寝る。"]),
        ("?", ["Look! A lantern."]),
    ],
)
def test_a_companion_reads_its_cards_text_and_knows_other_names(question, lines):
    card = Picture("id", "", "A paper ship sinks. The paper burns. 猫が寝る。", text="Look! A lantern.")
    words = {"lantern": ["lamp", "oil light"], "boat": ["paper ship", "the"], "猫": ["ねこ"]}
    assert said(question, card, words=words) == lines
