"""Each way of getting Taledeck plays both stories, away from the checkout and without Node."""

import json
import os
import re
import subprocess
import sys

import pytest

import taledeck
from tests.kit.manual import ROOT
from tests.kit.needs import missing
from tests.kit.server import Server

pytestmark = pytest.mark.skipif(os.name == "nt", reason="It uses the paths of a POSIX environment.")


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    if "NewConnectionError" in done.stderr and done.returncode:
        missing("The package index", "Connect to the internet to test the ways of installing.")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def whole_game(name):
    game, actions = taledeck.start(taledeck.load_deck(name)), []
    while not game.over:
        legal = game.legal_actions()
        actions.append(next(action for action in legal if action["do"] != "move"))
        game = game.apply(actions[-1])
    return actions, game.referee_view()


def assert_it_plays(command, folder):
    bare = {"env": os.environ | {"PATH": str(folder)}, "cwd": folder}
    for name in ("crown", "tiger"):
        actions, end = whole_game(name)
        lines = "".join(json.dumps(action) + "\n" for action in actions)
        printed = run(*command, "play", name, "--seed", "0", "--json", input=lines, **bare)
        assert json.loads(printed.splitlines()[-1]) == end
    run(*command, "print", "crown", "--output", "crown.pdf", **bare)
    assert (folder / "crown.pdf").read_bytes().startswith(b"%PDF")
    run(*command, "new", "thread", "mine", **bare)
    run(*command, "export", "mine", "--to", "html", **bare)
    run(*command, "check", "mine.html", **bare)
    with Server(command=(*command, "serve"), **bare) as server:
        assets = re.findall(r'"\./(assets/[^"]+)"', server.http.get("/").text)
        assert {asset.rpartition(".")[2] for asset in assets} >= {"js", "css"}
        assert all(server.http.get(f"/{asset}").is_success for asset in assets)
        assert server.create("crown").act("choose", option=0)["choices"] == 1
        [host] = server.table("tiger")
        assert host.request("GET", f"/pictures/{host.hand[0]}").text.startswith("<svg")


@pytest.fixture(scope="module", autouse=True)
def quick_pip():
    """Python compiles the few modules that are used, as it imports them."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PIP_COMPILE", "false")
        patch.setenv("PIP_DISABLE_PIP_VERSION_CHECK", "true")
        yield


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """A repository of the files as they stand, so that work not yet committed is tested too."""
    if not (ROOT / ".git").exists():
        missing("The git repository", "Clone the project to test the ways of installing.")
    folder = tmp_path_factory.mktemp("a clone")
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false")
    run(*git, "init", folder)
    run(*git, "--git-dir", folder / ".git", "--work-tree", ROOT, "add", "--all", cwd=ROOT)
    run(*git, "commit", "--no-verify", "--message", "As it stands", cwd=folder)
    run(*git, "checkout", ".", cwd=folder)
    return folder


@pytest.fixture(scope="module")
def environment(clone):
    """The one that `./run` makes, which holds only what a player needs."""
    assert run(clone / "run", "--version").startswith("taledeck ")
    return clone / ".venv" / "bin"


def test_run_makes_its_own_environment_and_passes_its_arguments_on(clone, environment, tmp_path):
    assert_it_plays([sys.executable, clone / "run"], tmp_path)


def test_a_wheel_plays(clone, environment, tmp_path):
    """It is built from the source archive, so that is whole too. `installers.py` tries a git URL."""
    run(sys.executable, "-m", "build", "--installer", "uv", "--outdir", tmp_path, clone)
    run(environment / "pip", "install", "--force-reinstall", "--no-deps", next(tmp_path.glob("*.whl")))
    where = run(environment / "python", "-c", "import taledeck; print(taledeck.__file__)", cwd=tmp_path)
    assert "site-packages" in where
    assert_it_plays([environment / "taledeck"], tmp_path)
