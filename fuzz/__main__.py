"""Usage: python -m fuzz TARGET FOLDER [LIBFUZZER FLAG…]. The folder keeps the corpus, and any finding."""

import sys
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["taledeck", "zipfile"]):
    from .targets import TARGETS

if len(sys.argv) < 3 or sys.argv[1] not in TARGETS:
    sys.exit(f"{__doc__}\nTargets: {', '.join(TARGETS)}")
name, folder, *flags = sys.argv[1:]
corpus = Path(folder, name)
corpus.mkdir(parents=True, exist_ok=True)
for number, seed in enumerate(TARGETS[name].seeds()):
    (corpus / f"seed-{number}").write_bytes(seed)
defaults = ["-max_total_time=60", "-timeout=20", f"-artifact_prefix={corpus}-"]
atheris.Setup([sys.argv[0], str(corpus), *defaults, *flags], TARGETS[name].run)
atheris.Fuzz()
