"""Routes for a flip deck's map and trials."""

from fastapi import APIRouter, Response

from ...analysis.story_map import story_map
from ...studio import trial
from ...studio.flip import MapPosition, map_positions
from ...words import ENGLISH, find_language
from ..replies import json_reply, picture_reply
from ..shapes import answers, pictures
from .opened import OpenFlipDeck

router = APIRouter()


@router.get("/map", response_class=Response, responses=pictures())
def studio_map(deck: OpenFlipDeck, language: str = ENGLISH) -> Response:
    return picture_reply("map.svg", story_map(deck, find_language(language) or ENGLISH).encode())


@router.get("/map/positions", responses=answers(list[MapPosition]))
def studio_map_positions(deck: OpenFlipDeck) -> Response:
    return json_reply(map_positions(deck))


@router.get("/setup", responses=answers(trial.SuggestedSetup))
def studio_setup(card: int, face: str, deck: OpenFlipDeck) -> Response:
    return json_reply(trial.suggest_setup(deck, card, face).model_dump())


@router.post("/trial", responses=answers(trial.TrialResult))
def studio_trial(asked: trial.Trial, deck: OpenFlipDeck) -> Response:
    return json_reply(trial.play(deck, asked))
