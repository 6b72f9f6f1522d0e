"""The deck's own words, and its tales in order."""

from art.muddle.cover import cover
from art.muddle.model_sheet import model_sheets
from art.muddle.tales import big_egg, lunch, trim
from art.thread.box import Box

DEBRIEF = [
    (0, "Not one muddle! Hen is so proud that she is knitting you a bonnet."),
    (
        2,
        "Hooray! You sorted out Muddle Bay, with just a tiny wobble. "
        "Hop in: Pelican is taking you for an ice cream.",
    ),
    (
        5,
        "Some pictures played tricks on you, and you kept going. Well done! "
        "Crab needed lots of snips too, and he got a kiss.",
    ),
    (
        9,
        "What a lovely muddle! You made up some brand-new stories, and found the real ones too. "
        "Everybody here gets mixed up, so you fit right in. Come back soon!",
    ),
]

WORDS = {
    "hen": ["chicken", "chick", "bird", "rooster", "mother hen"],
    "sailor": ["man", "giant", "captain", "pirate", "giant baby", "bald man", "bearded man"],
    "pram": ["buggy", "pushchair", "stroller", "carriage"],
    "wool": ["yarn", "knitting", "string"],
    "bonnet": ["hat", "beanie", "woolly hat", "bobble hat", "cap"],
    "sandcastle": ["castle", "tower"],
    "beach": ["sand", "seaside"],
    "sea": ["water", "ocean", "waves"],
    "pelican": ["bird", "seagull", "duck", "stork", "swan", "goose"],
    "beak": ["mouth", "bill", "pouch"],
    "napkin": ["bib", "scarf", "bandana", "neckerchief"],
    "coins": ["money", "pennies", "gold", "medals", "tokens"],
    "pepper": ["spice", "salt", "shaker", "bottle", "jar", "smoke", "dust"],
    "cork": ["lid", "stopper"],
    "sign": ["bus stop", "signpost"],
    "towel": ["cloth", "hanky", "flag", "blanket"],
    "plate": ["dish"],
    "suitcase": ["bag", "case", "luggage"],
    "ice cream": ["cone", "cornet"],
    "crab": ["barber", "hairdresser", "lobster"],
    "claws": ["pincers", "scissors"],
    "hair": ["fur", "wig", "haystack", "fluff", "monster", "hairball", "mop", "hay"],
    "cape": ["cloak", "apron", "blanket", "sheet", "tablecloth", "gown"],
    "cups": ["teacups", "mugs", "trophies"],
    "poster": ["picture", "photo"],
    "poodle": ["dog", "puppy"],
    "daisy": ["flower"],
    "broom": ["brush"],
    "mouse": ["rat"],
    "tears": ["crying", "sobbing"],
    "egg": ["bald head"],
    "nest": ["basket", "twigs"],
    "worm": ["caterpillar"],
    "bowler": ["hat", "black hat"],
    "newspaper": ["book", "map", "magazine"],
    "ladder": ["stool", "stepladder", "high chair"],
    "hut": ["shop", "barbershop", "salon", "stall", "awning"],
}

BOX = Box(
    name="muddle",
    id="1E5A0482-B610-4C65-AF5C-17E87A203342",
    title="Muddle Bay",
    blurb="A hen, a pelican and a crab all get the wrong idea. Three funny little tales from the seaside, "
    "in pictures for you to put in order.",
    minutes=10,
    age=5,
    shape="square",
    cover=cover,
    chapters=[big_egg.CHAPTER, lunch.CHAPTER, trim.CHAPTER],
    debrief=DEBRIEF,
    words=WORDS,
    model_sheets=model_sheets,
)
files = BOX.files
