(function(){var e=((e,t)=>()=>(t||(e((t={exports:{}}).exports,t,t.exports),e=null),t.exports))((e=>{Object.defineProperty(e,"__esModule",{value:!0});function t(e){switch(e){case 97:case 101:case 105:case 111:case 117:case 121:return!0;default:return!1}}function n(e){switch(e){case 97:case 101:case 105:case 111:case 117:case 121:case 119:case 120:case 89:return!0;default:return!1}}function r(e){switch(e){case 99:case 100:case 101:case 103:case 104:case 107:case 109:case 110:case 114:case 116:return!0;default:return!1}}function i(e){switch(e){case 98:case 100:case 102:case 103:case 109:case 110:case 112:case 114:case 116:return!0;default:return!1}}function a(e,r){return r>=2&&t(e[r-2])&&(r===2&&!t(e[r-1])||r>=3&&!t(e[r-3])&&!n(e[r-1]))}e.stem=function(e){if(e.length<3)return e;if(e.length<=6)switch(e){case`skis`:return`ski`;case`skies`:return`sky`;case`dying`:return`die`;case`lying`:return`lie`;case`tying`:return`tie`;case`idly`:return`idl`;case`gently`:return`gentl`;case`ugly`:return`ugli`;case`early`:return`earli`;case`only`:return`onli`;case`singly`:return`singl`;case`sky`:case`news`:case`howe`:case`atlas`:case`cosmos`:case`bias`:case`andes`:return e}for(var n=+(e.charCodeAt(0)===39),o=e.length-n,s=Array(o),c=!1,l=0;l<o;++l){var u=e.charCodeAt(l+n);u===121&&(l===0||t(s[l-1]))?(c=!0,s[l]=89):s[l]=u}s[o-1]===39&&--o,o>=2&&s[o-2]===39&&s[o-1]===115&&(o-=2);for(var d=0;d<o&&!t(s[d]);)++d;d<o&&++d;var f=d;if(o>=5&&(s[0]===103&&s[1]===101&&s[2]===110&&s[3]===101&&s[4]===114||s[0]===97&&s[1]===114&&s[2]===115&&s[3]===101&&s[4]===110))f=5;else if(o>=6&&s[0]===99&&s[1]===111&&s[2]===109&&s[3]===109&&s[4]===117&&s[5]===110)f=6;else{for(;f<o&&t(s[f]);)++f;f<o&&++f}for(var p=f;p<o&&!t(s[p]);)++p;for(;p<o&&t(s[p]);)++p;if(p<o&&++p,o>=3&&(s[o-1]===115?o>=4&&s[o-2]===101&&s[o-3]===115&&s[o-4]===115?o-=2:s[o-2]===101&&s[o-3]===105?o-=o>=5?2:1:s[o-2]!==117&&s[o-2]!==115&&d<o-1&&--o:s[o-1]===100&&s[o-2]===101&&s[o-3]===105&&(o-=o>=5?2:1)),o===6&&(s[0]===105&&s[1]===110&&s[2]===110&&s[3]===105&&s[4]===110&&s[5]===103||s[0]===111&&s[1]===117&&s[2]===116&&s[3]===105&&s[4]===110&&s[5]===103||s[0]===101&&s[1]===120&&s[2]===99&&s[3]===101&&s[4]===101&&s[5]===100)||o===7&&(s[0]===99&&s[1]===97&&s[2]===110&&s[3]===110&&s[4]===105&&s[5]===110&&s[6]===103||s[0]===104&&s[1]===101&&s[2]===114&&s[3]===114&&s[4]===105&&s[5]===110&&s[6]===103||s[0]===101&&s[1]===97&&s[2]===114&&s[3]===114&&s[4]===105&&s[5]===110&&s[6]===103||s[0]===112&&s[1]===114&&s[2]===111&&s[3]===99&&s[4]===101&&s[5]===101&&s[6]===100||s[0]===115&&s[1]===117&&s[2]===99&&s[3]===99&&s[4]===101&&s[5]===101&&s[6]===100)){for(var m=``,l=0;l<o;++l)m+=String.fromCharCode(s[l]);return m}var h=o>=2&&s[o-1]===121&&s[o-2]===108?o-2:o;if(h>=3&&(s[h-3]===101&&s[h-2]===101&&s[h-1]===100?h>=f+3&&(o=h-1):(s[h-2]===101&&s[h-1]===100?h-=2:s[h-3]===105&&s[h-2]===110&&s[h-1]===103?h-=3:h=-1,h>=0&&d<=h&&(o=h)>=2&&(s[o-1]===116&&s[o-2]===97||s[o-1]===108&&s[o-2]===98||s[o-1]===122&&s[o-2]===105?(s[o]=101,++o):s[o-2]===s[o-1]&&i(s[o-1])?--o:f>=o&&a(s,o)&&(s[o]=101,++o)))),o>=3&&(s[o-1]===89||s[o-1]===121)&&!t(s[o-2])&&(s[o-1]=105),o>=f+2)switch(s[o-1]){case 108:o>=f+6&&s[o-2]===97&&s[o-3]===110&&s[o-4]===111&&s[o-5]===105&&s[o-6]===116&&(o>=7&&s[o-7]===97?o>=f+7&&(o-=4,s[o-1]=101):o-=2);break;case 110:o>=f+5&&s[o-2]===111&&s[o-3]===105&&s[o-4]===116&&s[o-5]===97&&(o>=7&&s[o-6]===122&&s[o-7]===105?o>=f+7&&(o-=4,s[o-1]=101):(o-=2,s[o-1]=101));break;case 114:o>=f+4&&(s[o-2]===101?s[o-3]===122&&s[o-4]===105&&--o:s[o-2]===111&&s[o-3]===116&&s[o-4]===97&&(--o,s[o-1]=101));break;case 115:o>=f+7&&s[o-2]===115&&s[o-3]===101&&s[o-4]===110&&(s[o-5]===108&&s[o-6]===117&&s[o-7]===102||s[o-5]===115&&s[o-6]===117&&s[o-7]===111||s[o-5]===101&&s[o-6]===118&&s[o-7]===105)&&(o-=4);break;case 109:o>=f+5&&s[o-2]===115&&s[o-3]===105&&s[o-4]===108&&s[o-5]===97&&(o-=3);break;case 105:s[o-2]===99?o>=f+4&&(s[o-4]===101||s[o-4]===97)&&s[o-3]===110&&(s[o-1]=101):s[o-2]===103?o>=f+3&&o>=4&&s[o-2]===103&&s[o-3]===111&&s[o-4]===108&&--o:s[o-2]===116?o>=f+5&&s[o-3]===105&&(s[o-4]===108?o>=6&&s[o-5]===105&&s[o-6]===98?o>=f+6&&(o-=3,s[o-2]=108,s[o-1]=101):s[o-4]===108&&s[o-5]===97&&(o-=3):s[o-4]===118&&s[o-5]===105&&(o-=2,s[o-1]=101)):s[o-2]===108&&o>=3&&(s[o-3]===98?o>=4&&s[o-4]===97?o>=f+4&&(s[o-1]=101):o>=f+3&&(s[o-1]=101):s[o-3]===108?o>=5&&s[o-4]===117&&s[o-5]===102?o>=f+5&&(o-=2):o>=f+4&&s[o-4]===97&&(o-=2):s[o-3]===115?o>=6&&s[o-4]===115&&s[o-5]===101&&s[o-6]===108?o>=f+6&&(o-=2):o>=f+5&&s[o-4]===117&&s[o-5]===111&&(o-=2):o>=5&&s[o-3]===116&&s[o-4]===110&&s[o-5]===101?o>=f+5&&(o-=2):r(s[o-3])&&(o-=2))}if(o>=f+3)switch(s[o-1]){case 108:s[o-3]===99?o>=f+4&&s[o-4]===105&&s[o-2]===97&&(o-=2):s[o-3]===102?s[o-2]===117&&(o-=3):s[o-3]===110&&o>=f+6&&s[o-2]===97&&s[o-4]===111&&s[o-5]===105&&s[o-6]===116&&(o>=7&&s[o-7]===97?o>=f+7&&(o-=4,s[o-1]=101):o-=2);break;case 101:s[o-2]===122?o>=f+5&&s[o-3]===105&&s[o-4]===108&&s[o-5]===97&&(o-=3):s[o-2]===116?o>=f+5&&s[o-3]===97&&s[o-4]===99&&s[o-5]===105&&(o-=3):s[o-2]===118&&o>=p+5&&s[o-3]===105&&s[o-4]===116&&s[o-5]===97&&(o-=5);break;case 105:o>=f+5&&s[o-2]===116&&s[o-3]===105&&s[o-4]===99&&s[o-5]===105&&(o-=3);break;case 115:o>=f+4&&s[o-2]===115&&s[o-3]===101&&s[o-4]===110&&(o-=4)}if(o>=p+2)switch(s[o-1]){case 110:o>=p+3&&s[o-2]===111&&s[o-3]===105&&(s[o-4]===115||s[o-4]===116)&&(o-=3);break;case 108:s[o-2]===97&&(o-=2);break;case 114:s[o-2]===101&&(o-=2);break;case 99:s[o-2]===105&&(o-=2);break;case 109:o>=p+3&&s[o-2]===115&&s[o-3]===105&&(o-=3);break;case 105:o>=p+3&&s[o-2]===116&&s[o-3]===105&&(o-=3);break;case 115:o>=p+3&&s[o-2]===117&&s[o-3]===111&&(o-=3);break;case 116:o>=p+3&&s[o-2]===110&&(s[o-3]===97?o-=3:s[o-3]===101&&(o>=4&&s[o-4]===109?o>=5&&s[o-5]===101?o>=p+5&&(o-=5):o>=p+4&&(o-=4):o-=3));break;case 101:s[o-2]===99?o>=p+4&&s[o-3]===110&&(s[o-4]===97||s[o-4]===101)&&(o-=4):s[o-2]===108?o>=p+4&&s[o-3]===98&&(s[o-4]===97||s[o-4]===105)&&(o-=4):s[o-2]===116?o>=p+3&&s[o-3]===97&&(o-=3):o>=p+3&&(s[o-2]===118||s[o-2]===122)&&s[o-3]===105&&(o-=3)}o>=f+1&&(o>=p+1&&s[o-1]===108&&s[o-2]===108||s[o-1]===101&&(o>=p+1||!a(s,o-1)))&&--o;var g=``;if(c)for(var l=0;l<o;++l)g+=String.fromCharCode(s[l]===89?121:s[l]);else for(var l=0;l<o;++l)g+=String.fromCharCode(s[l]);return g}}))(),t=`# The everyday words that companions know. docs/companions.md explains each section.

[articles]
a an the any some this that these those his her its their your my our

[negations]
no not without none never nor neither nothing lacks lacking missing gone except minus isn aren doesn hasn wasn
isnt arent doesnt hasnt dont don haven havent cannot

[conjunctions]
and but also plus

[alternatives]
or

[small]
about across actually after against ago all along already am among anybody anyone anything anywhere anymore are around as
at away be because been before behind being below beneath beside between both by can card cards could d describe did do
does doing done down during each either else even ever every everybody everyone everything everywhere nearby find for from get gets getting go
goes going got guys had has have having he hello here hers herself hey hi him himself how i if image images in into is it
itself just kind know let like ll look looking looks looked lot lots m make makes making many may maybe me mean might mine more most
much must near need next now of off oh ok okay on ones only onto other out over own perhaps pic picture pictures please
put puts putting quite re really s same say scene see seeing seems seen sees she should show showing shown shows so somebody
someone something somewhere sort still such t take takes taking tell than thank thanks them then there theres they theyre thing things think
through time to too toward towards trying u um under until up upon us use uses using ve very visible want was we wear
wearing wears weather well were what whats when where wheres whether which while who whoever whom whos whose why will with would yes
yet you yours above beyond colour color coloured colored bit background hes shes im again

[compounds]
known spaced

[unstemmed]
evening fishing glasses shorts landing painting dressing stocking boring bearing railing ironing canning
clothes hatching

[forms]
no person < nobody, no one, noone; < which one, the one, that one, any one, a one, got one, have one, has one, there one, in front, right now
leaf < leaves; loaf < loaves; knife < knives; wolf < wolves; shelf < shelves; scarf < scarves; half < halves; calf < calves
man < men; woman < women; gentleman < gentlemen; child < children; person < people; foot < feet; tooth < teeth
mouse < mice; goose < geese; snowman < snowmen; fisherman < fishermen; bus < buses
break < broke, broken; torn < tore; eat < ate, eaten; bite < bitten; fall < fell, fallen; hold < held; hide < hid, hidden
catch < caught; throw < threw, thrown; fly < flew, flown; sit < sat; stand < stood; sleep < slept; run < ran; swim < swam
dig < dug; freeze < froze, frozen; blow < blew, blown; build < built; give < gave, given; hang < hung; sink < sank, sunk
weep < wept; sweep < swept; kneel < knelt; burn < burnt; ride < rode; steal < stole, stolen; bring < brought; drink < drank
lie < lying, lain; die < dying; tie < tying; feed < fed; grow < grew, grown; wake < woke, woken; fight < fought
extinguished < gone out, put out, blown out, putting it out; closeup < close up, very close, zoomed in
torn < tearing, tears up; shout < cries out, cry out; sunset < sun has set, sun going down, sun goes down, sun is setting, setting sun
sunrise < sun coming up, sun is rising, rising sun; underwater < under water, under the water; weary < fed up
underground < under the ground, below ground; upturned < upside down; faint < passed out; wake < waking up
no hat, < bareheaded; thought < thinking of, thinks of, thinking about
rain < rainy day, wet day; sun < sunny day; snow < snowy day; wind < windy day; cloud < cloudy day; storm < stormy day
candle extinguished < candle is out; fire extinguished < fire is out; lamp extinguished < lamp is out, lantern is out, light is out
lighting fire < making a fire, starting a fire, making fire
hat < sun hat; tin < loaf tin; fishing < catching fish, catching a fish; sleep < fast asleep; break < falling apart, in pieces
poster < picture on the, picture hanging; one < 1; two < 2; three < 3; four < 4; five < 5; six < 6; seven < 7; eight < 8; nine < 9; ten < 10

[beings]
person, animal, monster, ghost, baker, barber, maid

[things]
# People
person, human, folk > man, woman, child, baby, villager, crowd, dancer, doctor, teacher
man, guy, gentleman, bloke, fellow, chap, gent > grandfather, father, sailor, farmer, baker, fisherman, ferryman, king, viking, soldier
woman, lady > grandmother, mother, queen, princess, maid, witch
child, kid, youngster > girl, boy; girl, lass, daughter, granddaughter, sister; boy, lad, son, grandson, brother > child
baby, infant, newborn, toddler; mother, mum, mom, mummy, mommy, mama; father, dad, daddy, papa
grandfather, grandpa, grandad, granddad, gramps, grampa, old man, old guy, elderly man, old gentleman
grandmother, grandma, granny, gran, nana, old woman, old lady; crowd, mob, villager; couple, partner > dancer
baker, chef, cook; sailor, seaman, captain; farmer, peasant; barber, hairdresser; maid, cleaner, housekeeper, janitor, servant
police, policeman, police officer, cop; thief, robber, burglar; doctor, nurse; king, emperor; wizard, magician; soldier, knight, warrior
ghost, spirit, phantom, spook, ghostly; monster, beast, creature; dummy, mannequin, waxwork, statue, doll; twin, double, identical, lookalike, copy > alike
# Bodies
face > cheek, chin, smiling; head > skull; forehead, brow; mouth, jaw, lip > beak; nose, snout; beak, bill; tummy, belly, stomach
hand > fist, finger, glove; finger, fingertip, thumb; leg > foreleg, shin, knee, ankle; foot > toe, paw; paw > foreleg; claw, pincer
hair, fur > wig, beard, pigtail; pigtail, plait, braid, ponytail, bunches; moustache, mustache, tache, whiskers; horn, antler; feather, plume
bone, skeleton > skull, fossil; wound, injury, gash, blood > scar, bruise, cut; bandage, dressing, plaster, cast > splint
footprint, print, track, paw print, pawprint, footstep, paw mark, foot mark
# Animals
animal, creature > bird, fish, insect, cat, dog, tiger, bear, horse, cow, pig, sheep, goat, mouse, rabbit, frog, crab, whale, dinosaur, fox, wolf, lion, bat, tadpole, monkey, elephant
pet > cat, dog, rabbit; cat, kitten, kitty; dog, puppy, doggy, pup, hound > poodle; horse, pony; cow, bull, cattle, calf; pig, piglet; sheep, lamb
mouse, rat; rabbit, bunny, hare; frog, toad, froglet; monkey, ape, gorilla; snake, serpent; turtle, tortoise; crocodile, alligator; worm, earthworm
bird > hen, duck, goose, owl, crow, gull, pelican, swan, eagle, parrot, stork; hen, chicken, chick, rooster; gull, seagull
insect, bug > fly, bee, ant, beetle, butterfly, firefly, spider, wasp, moth; fish > trout, salmon, goldfish; tiger, tigress > cub; cub, baby tiger, baby lion, baby bear
dinosaur, dino > triceratops; cobweb, web, spiderweb, spider web; polar bear, white bear; t rex, trex, tyrannosaurus; teddy bear, teddy; firefly, glowworm, lightning bug
# Sky and land
night, nighttime, midnight > moon, star, moonlight; day, daytime, daylight > sun, noon, blue sky; sun, sunny, sunshine, sunlit, sunlight > sunrise, sunset
sunrise, dawn, morning, daybreak; sunset, dusk, evening, twilight, sundown; crescent moon, half moon > moon; moon, moonlight, moonlit, crescent; star, starry
sky > cloud, sun, moon, star; cloud, cloudy, overcast; rain, rainy, raindrop, drizzle, downpour, shower; snow, snowy, snowflake, snowfield > blizzard
storm, stormy > blizzard, gale, thunder, lightning, heavy rain; blizzard, snowstorm; wind, windy, gale, breeze, gust > blizzard; fog, mist, foggy, misty, haze
ice, icy, freeze, frost > icicle, iceberg; winter > snow, ice; autumn > golden leaf, yellow leaf; steam, vapour, vapor, evaporate > smoke
water > river, sea, lake, pond, puddle, waterfall, flood, underwater; river, stream, creek, brook > riverbank; sea, ocean > harbour
lake, pond, pool > river; beach, seaside, shore > sand; sand, sandy; harbour, harbor, port; jetty, dock, pier, quay, wharf; drop, droplet, drip, raindrop
mountain, peak > cliff, hill, ridge; hill, hillside, slope, knoll, downhill; cliff, crag, ledge, precipice; gorge, canyon, ravine, chasm, valley
cave, cavern, grotto, den; rock, stone, boulder, pebble; ground, earth, soil, dirt > mud, floor, snow, sand; mud, muddy; hole, pit > trench, gap
field, meadow, farm; grass, grassy, lawn; garden, yard, park; road, street, path, lane, trail, pavement, sidewalk; town, city, village > street
outside, outdoors > street, garden, field, beach, sky, sun, rain; inside, indoors > room, kitchen, museum; underground > bury, cellar; underwater > flood
forest, woods, jungle, grove > tree, bamboo; tree > pine, oak, palm, branch; pine, fir, evergreen, conifer, christmas tree; branch, bough > twig
leaf, leafy, foliage; plant > flower, fern, bush, weed, reed, bamboo, wheat; bush, shrub, hedge; thorn, thorny, bramble; reed, bulrush, cattail, rushes
flower, blossom, bloom > daisy, rose, tulip, petal; seed, grain, pip; wheat, corn, crop, barley > hay; lily pad, lilypad, water lily; weed, seaweed, algae, pondweed
stick, twig, pole, staff, rod; wood, log, firewood, wooden > plank, stick; crystal, gem, jewel, diamond
fire, flame, blaze, campfire, bonfire > ember; ember, coals; shadow, silhouette; reflection, reflect; light > lamp, candle, torch
# Places and furniture
house, home, hut, cottage, cabin; building > house, castle, tower, windmill, museum, shop; shop, store, salon; castle, palace, fort > sandcastle
room, hall > ballroom, kitchen, cellar, gallery; corridor, hallway, passage, hall > gallery; cellar, basement; windmill, mill; museum, exhibition
door, doorway, entrance, gate > arch; arch, archway; stair, staircase, step, stairway, downstairs, upstairs; curtain, drape; pillar, column
table, desk, bench, workbench, counter; chair, seat, stool; sofa, couch; bed > cradle; cradle, cot, crib; blanket, quilt, duvet; pillow, cushion
cupboard, closet, wardrobe, cabinet; oven, stove, cooker, fireplace, furnace; rug, mat, carpet; stage, platform, dais, podium, pedestal
grave, gravestone, headstone, tombstone, tomb, cemetery, graveyard, funeral; sign, signpost; fence, railing
# Things
lamp, lantern > bulb, chandelier, lamppost; lamppost, streetlight, streetlamp, street lamp, street light; bulb, lightbulb; torch, flashlight; candle, candlestick, taper
boat, ship, canoe, ferry, rowboat > raft; sledge, sled, sleigh, toboggan; car, automobile; truck, lorry, van; bicycle, bike; plane, aeroplane, airplane
pram, stroller, pushchair, buggy, baby carriage; cart, wagon, trolley; wheel, castor, caster, roller skate
bag, sack, handbag, purse > suitcase; suitcase, luggage, briefcase; basket, hamper; box, crate, chest > parcel; present, gift, parcel, package; bucket, pail
cup, mug, teacup; plate, dish, platter, tray, saucer > bowl; bowl, basin; jug, pitcher; pot, jar, vase; pan, tin; knife, blade, dagger
rope, string, cord, twine; wool, yarn; broom, brush, mop, broomstick; spade, shovel; scissors, shears, clippers; saw, handsaw; peg, clothespin, clothes peg
tool > saw, hammer, spade, sickle, axe, scissors; weapon > spear, sword, knife, gun; spear, harpoon, trident; sickle, scythe; trap, snare
magnifying glass, magnifier, magnify, lens; umbrella, brolly, parasol; money, coin, cash, penny; phone, telephone, mobile; television, tv; clock, wristwatch
photo, photograph, snapshot; poster, painting, portrait; newspaper, paper; letter, envelope; toy > ball, doll, teddy bear; handkerchief, hanky, tissue
music, song, tune, note > gramophone, sing, hum, whistle; gramophone, phonograph, record player, music player, turntable, record
thought, thought bubble, thinking bubble, speech bubble, dream, imagine, daydream; circle, ring; heap, pile, mound, stack; piece, shard, fragment; love > heart, kiss
hair dryer, hairdryer; washing machine; swimming pool; traffic light; hot air balloon; ice skate; fish tank; tree house, treehouse
beach ball; fire engine, fire truck; police car; hot dog; rubber duck; pirate ship; birthday cake; ice cream, icecream; sea lion; palm tree; fishing rod, fishing pole, rod; bus stop > bus
# Clothes
clothes, clothing > coat, dress, shirt, trousers; hat > cap, bonnet, helmet, beanie; top hat, tophat; coat, jacket, raincoat > tailcoat, suit; suit, tuxedo, tailcoat
dress, gown, frock, skirt; trousers, pants, jeans; jumper, sweater; cape, cloak; scarf, shawl; headscarf, bandana, headband, kerchief; hood, hoodie
shoe > boot, sandal, slipper; boot, wellington, wellies, welly, rain boot; sandal, flip flop; glove, mitten, gauntlet; glasses, spectacles, sunglasses
bow tie, bowtie; ribbon, bow; necklace, pearls, beads; napkin, bib; crown, tiara; apron, pinafore
# Food
food, meal, dinner, supper, lunch, breakfast, snack > bread, cake, fruit, vegetable, sausage, chocolate, soup, cheese, ice cream, plate
bread, loaf, baguette > bun, toast; fruit > apple, plum, lemon, pear, banana, berry, cherry, peach; vegetable, veg > cabbage, carrot, potato, onion, garlic
cabbage, lettuce; sweets, candy > chocolate; biscuit, cookie; meat > sausage; dough, batter, pastry

[qualities]
# Feelings
happy, glad, cheerful, joyful, joy, pleased, delighted, gleeful, happily, excited, thrilled > smile, laugh, bliss, contented, cheer, eager, satisfied
smile, grin, beam, smiley > laugh; laugh, giggle, chuckle, laughter; cheer, celebrate, clap
sad, unhappy, upset, glum, miserable, gloomy, sorrow, sadly > cry, wistful, stricken, sulky, droop
cry, weep, tear, sob, tearful, teary, wail, teardrop > howl, eye waters
angry, mad, cross, furious, annoyed, grumpy, rage, anger > scowl, glare, sulky, grim; scowl, frown, glare, glower
scared, afraid, frightened, terrified, fear, terror, panic, horror, fright, horrified > alarm, scream, tremble, appalled, worried
scary, spooky, creepy, frightening, sinister, evil, menacing; worried, anxious, nervous, anxiously > sweat, alarm
surprised, shocked, amazed, astonished, startled, amazement, stunned > gape, appalled, alarm, open mouthed, horror, wonder
confused, puzzled, baffled; calm, peaceful, quiet; hungry; brave; tired, sleepy, weary, exhausted > yawn; proud, smug; bored, boring; shy, embarrassed, blush; sneaky, cunning, sly; dizzy, giddy
# States
break, snap, smash, shatter, crack, splinter, damaged, destroyed, wrecked, ruined, busted, collapse > crush, torn, stump, burst, split, bent, holed, remains
whole, intact, unbroken, complete; torn, rip, ragged, tattered, tatty, shredded > split; crush, squash, flatten, squish, trample; bent, crooked, zigzag, wonky; bend
mend, fix, repair, patch; touch > nuzzle, stroke, tap; hurt, injured, wounded, bleed, sore > gash, bruise, swollen, limp, bandage, splint, scar; unhurt, uninjured, healthy; sick, ill
dead, die, death, corpse > faint, grave, skeleton; alive, living; faint, unconscious, swoon; sleep, asleep, nap, doze, snore > eyes shut; awake, wake > yawn
open, unwrapped; shut, close > rolled, folded, furled; empty > bare; full, fill; wet, soak, drench, damp > drip, splash; dry; clean, spotless, tidy
dirty, stain, messy, filthy, smudge > muddy, smear; lit, alight, burn, glow, shine > blaze; unlit, extinguished > doused; dark, dim > night; bright; hot, warm; cold, chilly > shiver, snow, ice
big, large, huge, giant, enormous, massive, great, fat > tall, plump; small, little, tiny, mini; tall, high; low; long; short; thin, skinny; old, elderly; young; new, fresh
bald, hairless; hairy, furry, fluffy, shaggy; stripe, stripy, stripey; spot, spotty, dot, speckle, polka dot, freckle; round, circular; flat; straight; curly, curl
headless, beheaded, decapitated > empty collar; upturned, overturned; stuck, wedged, trapped, jammed, tangled; alone, lonely; together; far, distant, distance; closeup; pretty, beautiful; funny, silly; cute; half; raw; real; fake
red, scarlet, crimson; orange, ginger; yellow, golden, gold, blond, blonde; green > teal; teal, turquoise; blue, navy > teal; purple, violet, lilac, mauve; pink, rosy; brown; black > dark; white > pale; grey, gray, silver
one, single; two, pair > twin; three; four; five; six; seven; eight; nine; ten; several, few
begin, beginning, start; end, ending, finished; first; last; second; third; order; earlier; later; left; right; good, nice; bad; wrong
# Doing
hold, carry, grip, clutch, grab, clench > lift, hug, bring; hug, embrace, cuddle, snuggle, cling, nestle, nuzzle > arms; lift, raise, pick; feed > give; give, offer > bring, feed, changing hands, changing heads; catch > snatch
eat, chew, munch, bite, nibble, gobble, swallow > cheek full, core, lap; drink, sip, lap; cook, roast, grill, bake, fry > spit, fire; lick > tongue; kiss; knead, mix, stir; punch, hit, beat, strike, whack > fist
walk, stride, march, stroll, tramp, hike > tiptoe, limp, follow; run, race, dash, flee, escape, chase; jump, leap, hop, skip, bounce > stamp, dive; climb; swim; dance, dancer, waltz; fall, tumble, topple, trip > drop, dive
sit, seated; stand; kneel, crouch, squat; lie, lay, rest; hide, sneak > peep, crouch; peep, peek, spy, peer; watch, stare, gaze > peer; wave, goodbye; point; ride, drive; row, paddle, sail > poles; float, drift, afloat; sink, drown
pull, drag, tow, tug, haul, yank; push, shove; throw, toss, fling, hurl; pour, spill, splash, sprinkle > douse; cut, snip, slice, chop, trim, haircut; dig, excavate > trench; bury; build, construct; tie, knot, bind, lash, wrap
shout, scream, yell, shriek, roar, growl, snarl > howl, bellow; sing, hum, whistle; talk, speak, chat; sneeze, achoo; yawn; read; write; draw; knit, sew; wash, wipe; dust, polish; sweep; plant, sow; harvest, reap; grow, rise, swell > bulge, puffed
fight, attack, threaten; stroke, pat, pet; wait, queue; hatch, hatching > burst; melt, thaw; blow; hang, dangle; steal, borrow; buy, pay > money; play; help, rescue, save; swap, switch; kick; wink; shake; fishing, angling > rod, fish line

[opposites]
break, whole; torn, whole; bite, whole; half, whole; crush, whole; open, shut; empty, full; wet, dry; clean, dirty; lit, unlit; hurt, unhurt
big, small; long, short; sleep, awake; happy, sad; happy, angry; dead, alive; one, two, three, four, five, six; bent, straight

[others]
acorn airport alien alley ambulance anchor angel ankle aquarium arm armour army arrow artist astronaut attic aunt avalanche
back bacon badge badger ball balcony balloon bamboo band bank barn barrel base bath bathroom bathtub battery bean beaver bedroom beer
bell belt bin binoculars birthday board body bomb book bottle bottom brain brick bridge bubble buffalo burger butter button
cactus cafe cage cake calendar camel camera camp cannon cape carousel caterpillar ceiling chain chalk cheetah chess chimney chin chips christmas
church cigar circus clam class clown club coconut coffee coffin collar comb comet compass computer cone coral cork corner cousin cowboy crane crayon cream
daffodil deer desert devil dice dolphin donkey donut doughnut dove dragon dragonfly drawer drill drum dwarf
ear eel egg elbow elf engine eye eyebrow factory fairy family fan farmhouse fireman firefighter fireworks flag flamingo flask flour flute
football fork fountain frame fridge friend front game garage giraffe glass globe glue gnome goal golf grape grasshopper guard guitar
ham hammock hamster handle harp hawk hedgehog heel helicopter hen hero hippo honey hook hoop hose hospital hotel hunter husband
igloo ink iron island jail jam jelly jellyfish jet juice kangaroo kettle key keyboard kite kitchen koala
lace ladder ladybird ladybug laptop lava lemon lemonade leopard library lid lighthouse line lizard llama lobster lock lollipop
machine magic magnet map marble market mask match maze medal medicine melon mermaid meteor microphone middle milk mirror mole moose mosquito moss motorbike motorcycle mule mushroom
nail neck needle nest net ninja noodle nut oar octopus office oil ostrich otter oyster
paint paintbrush pancake panda panther parachute party pasta paw pea peacock peanut pen pencil penguin pepper piano picnic pie pigeon pill pilot pineapple pipe pirate pistol pizza planet playground pocket popcorn post prince prison pumpkin puppet puzzle pyjamas pyramid
raccoon radio rainbow rake raven reindeer restaurant rhino rice rifle robin robot rocket roof root ruler
saddle salad salt sandwich santa scale scarecrow school scooter scorpion screen seahorse seal shape shark shed sheet shell shield shirt shoulder shrimp side skateboard skate ski skunk sleeve slide sloth slug snail snowball snowman soap soccer sock space spaceship spaghetti sparrow spell sponge spoon spring square squid squirrel stamp starfish station straw strawberry submarine sugar summer sunflower surfboard surfer swamp swing
tail tank tap taxi tea teapot telescope temple tennis tent throne ticket tile toilet tomato tongue tooth toothbrush top tornado towel tractor traffic train trampoline treasure triangle troll trophy trumpet trunk tunnel turkey
uncle unicorn uniform vampire violin volcano waiter wall wallet walrus wand watermelon wedding wheelbarrow wheelchair wife window wine wing wire wrist yacht zebra zip zombie zoo
act add afternoon age always answer art ask bakery bar bay best better blame born bought brass bride call came card case certain check chief choose
clear clue cost cough count court dairy deal dear deep dent different dozen easy edge enough fair fast feel fit forget form found free gas groom
gutter hard hear heard help hope hour hurry idea job keep kill land late law lead lean learn less life list listen live lose lost luck lump mast
master match matter meet mile mind minute month move name noise number outline page part past pace place plan poor price pump question quick reach
ready remember royal rude rule safe said sell send shade shame share sharp shoot shot slate slip slow smell smooth soft soon sorry soul sound
spare speed sport start state stay steep story strange strip strong sure swear taste thick tide tip today trick true try turn voice week
went wide win wish word work world year
`,n=globalThis;(function(e,t){n.taledeckLexicons=new Map(n.taledeckLexicons).set(e,t)})(`en`,{text:t,stemmer:e.stem})})();