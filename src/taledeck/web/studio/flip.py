"""Routes for a flip deck's trials."""

from fastapi import APIRouter, Response

from ...rules.actions import Refusal
from ...studio import trial
from ...studio.flip_choices import FormChoice, choices
from ...studio.flip_outline import read_outline
from ...words import Message
from ..replies import json_reply
from ..shapes import answers
from .opened import OpenDraft, OpenFlipDeck

router = APIRouter()


@router.get("/choices", responses=answers(list[FormChoice]))
def studio_choices(draft: OpenDraft) -> Response:
    shown = draft.editor.shown
    if not shown.preview or shown.preview["game"] != "flip":
        raise Refusal("not-flip", Message("studio.not-flip"))
    return json_reply(choices(read_outline(shown.text)))


@router.get("/setup", responses=answers(trial.SuggestedSetup))
def studio_setup(card: int, face: str, deck: OpenFlipDeck) -> Response:
    return json_reply(trial.suggest_setup(deck, card, face).model_dump())


@router.post("/trial", responses=answers(trial.TrialResult))
def studio_trial(asked: trial.Trial, deck: OpenFlipDeck) -> Response:
    return json_reply(trial.play(deck, asked))
