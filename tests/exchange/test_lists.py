"""`new thread --from-text`."""

from pathlib import Path

import pytest

from taledeck import load_deck
from taledeck.exchange import lists
from taledeck.exchange.list_marks import without_marks

STEPS = ["Wake up.", "Eat: toast, *not* jam.", "no", "# of shoes is 2"]


def made(run, data, *options, fails=False):
    Path("list.txt").write_bytes(data if isinstance(data, bytes) else data.encode())
    ran = run("new", "thread", "day", "--from-text", "list.txt", *options, fails=fails)
    assert Path("day").exists() != fails
    return ran.out + ran.err


def cards():
    return [[picture.text for picture in chapter.pictures] for chapter in load_deck("day").chapters]


@pytest.mark.parametrize(
    "marks",
    [
        "1. |2. |3. |4. ", "1)|2)|3)|4)", "(1) |(2) |(3) |(4) ", "1.\t|2.\t|4.\t|7.\t", "1. |1. |1. |1. ",
        "6. |7. |8. |9. ", "01 - |02 - |03 - |04 - ", "1\t|2\t|3\t|4\t", "1: |2: |3: |4: ",
        "1.- |2.- |3.- |4.- ",
        "a) |b) |c) |d) ", "I. |II. |III. |IV. ", "１．|２．|３．|４．", "①|②|③|④", "- |- |- |- ",
        "* |* |* |* ",
        "•|• |\uf0b7\t|o\t", "– |– |– |– ", "- [ ] |- [x] |- [ ] |- [ ] ", "1. |2) |- |• ",
        "|- ||", "1. |||",
    ],
)  # fmt: skip
def test_numbers_and_bullets_are_dropped(marks, as_in_browser):
    lines = [mark + step for mark, step in zip(marks.split("|"), STEPS, strict=True)]
    assert without_marks(lines) == STEPS == as_in_browser({"text": "\n".join(lines)})


@pytest.mark.parametrize(
    "text",
    [
        "1 little duck|2 little ducks|3 little ducks",
        "3. Mai|9. Juni|24. Dezember",
        "1066: Hastings|1215. A charter|1492) A ship",
        "1.5 litres go in|2.5 litres go in|10:30 is late",
        "A. Lincoln speaks|J. Smith claps|All go home",
        "— Who is there?|Nobody answers.|She goes to bed.",
        "— Open up.|— Go away.|— No.",
        "– Qui est là ?|– Le loup.|Elle ouvre.",
        "-¿Quién es?|- El lobo.|- Vete.",
        "-5 at dawn|-2 at noon|*Cold* all day",
    ],
)
def test_a_sentences_own_beginning_stays(text, as_in_browser):
    lines = text.split("|")
    assert without_marks(lines) == lines == as_in_browser({"text": "\n".join(lines)})


def test_each_line_is_a_card_that_says_just_that(run):
    made(run, "\ufeff\r\n  " + " \r\n\r\n----\r\n".join(STEPS) + "\vLast\xa0 one\r\n•\r\n")
    assert cards() == [[*STEPS, "Last one"]]
    run("check", "day")


def test_a_code_fence_round_the_list_is_no_card(run, as_in_browser):
    made(run, text := "\n".join(["```text", *STEPS, "```"]))
    assert cards() == [STEPS] == [as_in_browser({"text": text})]


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16", "cp1251", "koi8-r"])
def test_any_encoding_is_read(run, codec):
    lines = ["Кто-то стучит в дверь.", "Бабушка открывает.", "На пороге стоит волк.", "Дверь закрывается."]
    told = made(run, "\n".join(lines).encode(codec))
    assert cards() == [lines]
    assert ("Took the file's encoding" in told) != codec.startswith("utf")


def test_an_encoding_can_be_named(run):
    made(run, "þa\nb\nc\nd".encode("cp850"), "--encoding", "cp850")
    assert cards() == [["þa", "b", "c", "d"]]


@pytest.mark.parametrize(("heading", "mark"), [("My day", "{}. "), ("# My day", ""), ("My day:", "- ")])
def test_a_heading_over_the_list_is_the_title(run, heading, mark):
    told = made(run, "\n".join([heading, *(mark.format(n) + step for n, step in enumerate(STEPS, 1))]))
    assert (load_deck("day").about.title, cards()) == ("My day", [STEPS])
    assert "as the title" in told


def test_a_long_list_makes_chapters(run):
    made(run, "\n".join(f"{n}. Step {n}" for n in range(1, 52)))
    assert [len(chapter) for chapter in cards()] == [17, 17, 17]
    assert cards()[2][-1] == "Step 51"


@pytest.mark.parametrize(
    ("data", "said"),
    [
        ("", "the file has 0"),
        ("a\n\nb\nc\n-\n", "4 to 500 lines, one for each card, and the file has 3"),
        ("\n".join(f"n{n}" for n in range(lists.MAX_LINES + 1)), "the file has 501"),
        ("x" * (lists.MAX_LIST_BYTES + 1), "1 MB at most"),
        ("1. a\n2. é\n\n3. c\n4. e\u0301", "list.txt:5"),
        ("a\nb\nc\nd\nb", "is on line 2 too"),
        ("\n```\na\nb\nc\nd\nb\n```\n", "is on line 4 too"),
        ("abc\nb\x1b[2J\nc\nd", "list.txt:2"),
        (b"PK\x03\x04 a word processor's file", "not plain text"),
        (b"{\\rtf1\na\nb\nc\nd}", "not plain text"),
    ],
    ids=range(10),
)
def test_a_list_that_cannot_be_a_deck_is_refused(run, data, said):
    assert said in made(run, data, fails=True)


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("flip d --from-text a", "only thread"),
        ("thread d --from-text a --from-comic b", "choose one"),
        ("thread d --from-comic a --encoding cp850", "only with --from-text"),
        ("thread d --right-to-left", "only with --from-comic"),
        ("thread d --from-text gone.txt", "gone.txt"),
        ("thread d --from-comic .", "directory"),
    ],
)
def test_options_that_cannot_work_are_refused(run, words, said):
    assert said in run("new", *words.split(), fails=True).err
