"""`taledeck play --json`, as a real process."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from tests.kit.decks import EXAMPLES

PLAY = [sys.executable, "-m", "taledeck", "play", "--json", "--seed", "1"]


def answers(deck, lines, *flags):
    done = subprocess.run([*PLAY, deck, *flags], input=b"\n".join(lines), capture_output=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, b"")
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_the_rulebook_replays_exactly_and_each_answer_is_flushed():
    steps = [json.loads(line) for line in (EXAMPLES / "rulebook.jsonl").read_text().splitlines()]
    buffered = {key: value for key, value in os.environ.items() if key != "PYTHONUNBUFFERED"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "env": buffered}
    with subprocess.Popen([*PLAY, EXAMPLES / "rulebook.yaml"], **pipes) as game, ThreadPoolExecutor() as pool:
        try:
            for step in steps:
                if step["send"]:
                    print(json.dumps(step["send"]), file=game.stdin, flush=True)
                view = json.loads(pool.submit(game.stdout.readline).result(timeout=60))
                assert {key: view[key] for key in step["expect"]} == step["expect"]
        finally:
            game.stdin.close()
    assert game.returncode == 0


def test_a_bad_line_gets_one_error_and_changes_nothing():
    bad = [
        b"",
        b"hello",
        b"\xff\xfe",
        b"[]",
        b"null",
        b"{}",
        b'{"do": 1}',
        b'{"do": "undo"}',
        b'{"do": "close"}',
    ]
    bad += [b"[" * 60_000, b"x" * 200_000, b'{"do": "choose"}']
    options = [b"false", b"0.0", b'"0"', b"-1", b"1", b"NaN", b"9" * 5000]
    bad += [b'{"do": "choose", "option": %s}' % option for option in options]
    good = [b'\xef\xbb\xbf{"do": "choose", "option": 0}\r', b'{"do": "undo"}']
    first, *errors, chosen, undone = answers(EXAMPLES / "rulebook.yaml", bad + good)
    assert [list(error) for error in errors] == [["error"]] * len(bad)
    assert (chosen["face"], undone) == ("long", first)


def test_a_thread_story_from_the_deal_to_the_debrief():
    plays = [("thorns", "before"), ("gift", "before"), ("ford", "after")]
    actions = [{"do": "play", "seat": False, "card": "art/gift.svg", "end": "after"}]
    actions += [{"do": "play", "seat": 0, "card": f"art/{name}.svg", "end": end} for name, end in plays]
    actions += [{"do": "move", "card": "art/gift.svg", "to": True}]
    actions += [{"do": verb} for verb in ("close", "reveal", "reveal", "reveal", "next")]
    views = answers(EXAMPLES / "half-each", [json.dumps(action).encode() for action in actions])
    assert set(views[0]) >= {"game", "phase", "chapter", "timeline", "hands", "tokens", "revealed", "errors"}
    phases = "playing error playing playing reciting error revealing revealing revealing solved debrief"
    assert [view.get("phase", "error") for view in views] == phases.split()
    assert views[-1]["errors"] == 0
