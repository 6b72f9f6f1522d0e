"""What is written on the box."""

from art.thread.box import Box
from art.waxworks.chapters import body, dummy, ghost, listener
from art.waxworks.cover import cover
from art.waxworks.model_sheet import model_sheets

BLURB = (
    "One wet evening, one old building, one body in the broom cupboard. Four people saw what "
    "happened, and three of them have it wrong. A mystery without words, for you to put in order."
)
DEBRIEF = [
    (0, "Not a feather missed. Midge would like to know whether you need an assistant."),
    (2, "A curl or two out of place, and you never stopped smiling. A professional."),
    (5, "You wobbled at the knees, but you did not drop anybody."),
    (8, "You arrested the caretaker and soaked the leading lady. It all came right for them, too."),
    (12, "Straight into the drum. Never mind: bring a daisy, and come back tomorrow night."),
]
WORDS = {
    "girl": ["child", "kid", "detective", "boy", "little girl", "little boy"],
    "woman": ["caretaker", "cleaner", "maid", "housekeeper", "granny", "old woman", "old lady", "cook"],
    "gentleman": [
        "man",
        "body",
        "corpse",
        "dummy",
        "waxwork",
        "mannequin",
        "butler",
        "magician",
        "old man",
        "dead body",
    ],
    "loaf": ["bread", "baguette"],
    "cabbage": ["lettuce", "vegetable"],
    "daisy": ["flower", "buttonhole"],
    "hamper": ["trunk", "chest", "basket", "laundry basket", "big basket", "box", "picnic basket"],
    "cupboard": ["closet", "wardrobe"],
    "moustache": ["mustache", "whiskers"],
    "wellingtons": ["boots", "wellies"],
    "flour": ["chalk", "powder", "salt", "sugar"],
    "stair": ["stairs", "steps", "staircase"],
    "bucket": ["pail"],
    "fingertips": ["fingers", "stains", "dirty fingers", "chocolate fingers", "chocolate", "nails"],
    "buttonhole": ["lapel"],
    "castors": ["casters", "wheels"],
    "peg": ["clothespin", "clip"],
    "towel": ["turban"],
    "blanket": ["rug"],
    "duster": ["brush", "feathers", "feather duster", "broom"],
    "helmet": ["horns", "viking", "viking helmet", "viking hat", "horned hat"],
    "sheet": ["ghost", "spook", "phantom"],
    "lady": ["dancer", "ballerina", "princess", "queen", "bride"],
    "platform": ["dais", "stage", "podium"],
    "gauntlet": ["glove"],
    "snout": ["nose"],
    "plume": ["feather"],
    "chocolates": ["chocolate", "sweets", "candy", "truffles"],
    "heart-shaped box": ["chocolate box", "box of chocolates", "heart box"],
    "gramophone": ["phonograph", "record", "music", "trumpet", "record player"],
    "photograph": ["photo", "snapshot", "polaroid"],
    "handkerchief": ["hanky", "tissue"],
    "drop": ["tear"],
    "outline": ["chalk outline", "chalk line", "crime scene"],
    "sausages": ["hot dogs", "wieners", "tripwire"],
    "headscarf": ["bunny ears", "rabbit ears", "bow"],
    "raincoat": ["coat", "hoodie", "jacket", "anorak"],
    "wig": ["turban", "tall hair", "big hair", "beehive"],
    "poster": ["painting", "portrait", "frame"],
    "line": ["washing line", "clothesline", "garland"],
    "saw": ["knife", "blade"],
    "bear": ["polar bear"],
    "mirrors": ["windows"],
}

BOX = Box(
    name="waxworks",
    id="AB307FB8-9543-46BB-BE67-5810E7425480",
    title="Nobody Move!",
    blurb=BLURB,
    minutes=60,
    age=10,
    cover=cover,
    chapters=[body.CHAPTER, ghost.CHAPTER, listener.CHAPTER, dummy.CHAPTER],
    debrief=DEBRIEF,
    model_sheets=model_sheets,
    words=WORDS,
)
files = BOX.files
