"""What `import taledeck` gives, and what it puts off."""

import subprocess
import sys

import taledeck


def test_every_public_name_is_there_and_no_other():
    assert dir(taledeck) == sorted(taledeck.__all__)
    assert all(getattr(taledeck, name) for name in taledeck.__all__)
    assert not hasattr(taledeck, "open_deck")


def test_nothing_slow_loads_before_the_command_is_ready_for_ctrl_c():
    script = "import os, sys; old = {*sys.modules}; import taledeck.cli; print(*sorted({*sys.modules} - old))"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert loaded.split() == ["taledeck", "taledeck.cli"]
