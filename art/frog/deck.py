"""What is written on the box."""

from art.frog.chapters import fossil, frog, loaf, raindrop
from art.frog.cover import cover
from art.frog.model_sheet import model_sheets
from art.thread.box import Box

BLURB = (
    "A frog, a loaf, a raindrop and a fossil tell how they came to be, and complain about most of it. "
    "The faces are make-believe. The science is true."
)
DEBRIEF = [
    (0, "Every stage in its place! The frog is so impressed that he has raised his other eyebrow."),
    (2, "A bubble or two knocked out, and you rose anyway. The loaf says that is how it is done."),
    (4, "A few drops went astray. The puddle says not to worry: they always come back."),
    (7, "Some of that came out tail first. Look closely at the red loops, as a scientist would."),
    (26, "Your layers got tipped and tumbled. Dig in again: the Triceratops is good at waiting."),
]
WORDS = {
    "frog": ["froglet", "toad"],
    "tadpole": ["polliwog", "pollywog", "hatchling", "baby frog"],
    "jelly": ["egg", "eggs", "spawn", "frogspawn", "frog eggs", "frog spawn", "embryo"],
    "gill": ["gills", "feathers", "fronds", "frills", "red things"],
    "fly": ["insect", "bug", "bluebottle", "bee", "mosquito"],
    "flicks": ["catches", "eats", "hunts"],
    "slime": ["algae", "weed", "moss"],
    "pond": ["pool", "lake"],
    "stone": ["rock", "boulder", "pebble"],
    "magnifying": ["lens", "magnifier", "magnified"],
    "girl": ["child", "kid", "Nell", "little girl"],
    "wheat": ["corn", "crop", "barley", "sheaf", "straw", "hay", "oats"],
    "grain": ["seed", "kernel"],
    "farmer": ["reaper", "harvester", "old man"],
    "sickle": ["scythe", "blade", "knife"],
    "flail": ["stick", "thresher", "whip", "nunchucks"],
    "ragged": ["torn", "tattered", "ripped", "tatty"],
    "sack": ["bag"],
    "windmill": ["mill"],
    "flour": ["powder"],
    "baker": ["cook", "chef", "man", "chef hat"],
    "dough": ["mixture", "pastry"],
    "loaf": ["bread"],
    "tin": ["pan", "mould", "tray", "baking tin", "box", "pot"],
    "oven": ["stove", "fireplace", "furnace"],
    "flame": ["fire"],
    "jug": ["pitcher"],
    "drop": ["droplet", "raindrop", "drip", "water drop", "blob"],
    "outline": ["vapour", "vapor", "gas", "ghost", "steam", "evaporation", "evaporating", "spirit"],
    "ring": ["circle", "chalk line", "chalk outline"],
    "boots": ["wellies", "wellingtons", "gumboots", "galoshes"],
    "parcel": ["present", "gift", "package", "box"],
    "umbrella": ["brolly", "parasol"],
    "apple": ["fruit"],
    "yard": ["patio", "garden", "playground"],
    "Triceratops": ["dinosaur", "dino"],
    "skeleton": ["bones", "fossil", "dinosaur", "dino", "dinosaur bones"],
    "layers": ["strata", "stripes", "bands"],
    "mud": ["dirt", "muck", "silt"],
    "trench": ["hole", "pit"],
    "woman": [
        "digger",
        "scientist",
        "palaeontologist",
        "paleontologist",
        "archaeologist",
        "archeologist",
        "explorer",
    ],
    "plaster": ["cast", "jacket", "paint", "glue"],
    "shears": ["scissors"],
    "crate": ["box", "chest"],
    "spade": ["shovel"],
    "bucket": ["pail"],
    "stones": ["millstones", "grindstones", "grinder"],
    "paper": ["wrapping", "wrapper"],
    "core": ["apple core"],
    "puddle": ["blob", "pool"],
    "horn": ["tusk", "tooth", "spike"],
    "scarecrow": ["straw man"],
}

BOX = Box(
    name="frog",
    id="986AF7AD-1FF5-4A8A-8149-C769890C99E0",
    title="I Wasn’t Always a Frog",
    blurb=BLURB,
    minutes=15,
    age=7,
    cover=cover,
    chapters=[frog.CHAPTER, loaf.CHAPTER, raindrop.CHAPTER, fossil.CHAPTER],
    debrief=DEBRIEF,
    model_sheets=model_sheets,
    words=WORDS,
)
files = BOX.files
