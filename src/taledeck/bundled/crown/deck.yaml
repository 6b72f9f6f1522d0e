format: 1
game: flip
title: Your Dryness
authors: [Taledeck]
language: en
license: MIT
blurb: >-
  Your kingdom is rented from the sea, on condition that salt water never touches you. A girl
  called Dab is paid a penny a time to do your crying.

endings:
  shoes:
    title: The Queen Went In
    hint: Learn what your mother could not do, and keep what she hid.
    text: >-
      You stand dripping on the Stairs with a ruined dancing shoe in each hand, and pass them
      round, so that people can feel the salt. She went in. She went in, and came out alone, and
      for twelve years she let her own child think that she had only watched.


      Nobody speaks. Then Pounce walks down, past you, past the last dry step, and stands in the
      sea up to his garters with his face working. “Fourteen towels,” he says. “She had his
      sleeve. She fought me the whole way up.”


      You are crowned in a blanket, with Dab asleep against your knee. In the spring the mason
      comes about the Queen’s plaque, and asks what it should say, and charges by the letter. It
      says SHE WENT IN. The children have not yet found a rhyme for it, but you can hear them
      trying.
  notice:
    title: Forty Years’ Notice
    hint: A good swimmer should also read the small print.
    text: >-
      You went in after Dab, and you owe them the terms. You read the last leaf aloud with your
      teeth chattering. Forty years.


      There is a pause while six thousand people add forty to their ages. The old look rather
      smug. The young look at the wall, and then at the hills, and a woman near the front asks
      what it costs to learn carpentry. By evening, people who have been afraid all their lives of
      any minute now are sitting on their doorsteps, almost giddy, in possession of a date.


      Dab ties the crown on you with its own wet ribbon. “Forty years from today,” she says.
      “That’s if you were the first.”


      You think of a hatbox, and take away twelve, and decide to start on Monday.
  wet:
    title: Your Wetness
    hint: Take some lessons that the heir has no business taking.
    text: >-
      You put it on, and a small crab falls out. Everyone watches the horizon. It stays where it
      is.


      Two hundred people leave for the Uplands that night, with their clocks on handcarts, and
      some who stay will never speak to you again. You bet their children against one cockler’s
      daughter, and they saw you do it. The judges sit until dawn and can find no form of words
      for you. The fishwives find one at once.


      Dab turns up at breakfast, in a blanket, and eats your egg. All those nights in the cistern,
      she says, she only did it to see you look stupid. Then her chin goes, and so does yours, and
      for a moment neither of you knows who is supposed to be doing it.
  chain:
    title: Everybody In
    hint: Be good company for years, then get out of your depth.
    text: >-
      Somebody takes it. It is Pounce, who has dropped the towel. A fishwife takes Pounce, and
      Lambert takes the fishwife, and so it goes back up the Stairs, through the band and the
      judges: everyone who has ever been cheered up by the sight of you, and is not going to stand
      here and watch.


      Twelve feet is only three people. Four hundred go in. You get Dab by the plait, and the
      nation leans backwards.


      The inquiry sits for a year. It finds that the heir was certainly in the sea, but that so
      was the inquiry, and that it would be invidious to name names. You are crowned in a borrowed
      jersey. Every year since, on the day, the whole town walks down the Stairs holding hands,
      and Dab sits at the top and minds the coats.
  sleeve:
    title: The Sleeve
    hint: Love is some help in the water. Lessons are more.
    text: >-
      You never learned to swim, and you go anyway. It is five steps along the bottom. You find
      her arm, and then her cuff, and you hold on as you have never held anything. When Pounce
      hauls you out by the train, you have still got it. It is blue, with one button.


      The sea does not come. You sit on the Stairs all night, willing it to.


      They crown you with a copy. The judges rule that everyone was looking the other way, and
      offer you a new Weeper, and you ask them to leave. Your first law is that every child in
      Sufferance shall be taught to swim, the heir first. On Thursdays you go down to the cistern
      with the infants, a crowned head among the corks, and you are the slowest in the class, and
      you never miss.
  dry:
    title: The Driest Reign
    hint: Do exactly what the plaque says.
    text: >-
      The child does twenty minutes. She is quite good. She has not got the hiccups, but you could
      hardly ask.


      You stood still, and sent nobody, and not one other person drowned that day. It is on the
      plaque, under your mother’s. The wall is kept up, the rent is paid, and foreign governments
      send people to study you. You come to know the palace ceilings very well. There is a crack
      over the throne that looks like someone swimming.


      In time there is an heir, a solemn little thing, whom you see once a week. One afternoon it
      notices the open drawer of your desk, and the knotted ribbon, and looks up at you with a
      question coming.


      You ask whether its boots fit.
  weeper:
    title: The Last Weeper
    hint: Lose what you cannot spare, with some feeling left in you.
    text: >-
      You give the child a shilling and send her home. Then you turn to the people for whom you
      stood still, and do it yourself.


      You have no technique. It is loud and ugly and comes mostly out of your nose, and it runs
      down your face in front of six thousand witnesses, salt as any sea. Pounce starts forward
      with the towel, and stops, and folds it over his arm. You kept the Lease at the price of
      Dab, and have broken it the same day for nothing at all.


      They crown you anyway, when you have finished. The office of Weeper is abolished. Going
      through her room, you find the account book, every sorrow you ever had, in pencil, each with
      its penny. Against some of them she has put a small cross, and at the back, the key: “Me
      too.”
  penny:
    title: A Penny for Her Own
    hint: Let someone go, and see that she lives to do it.
    text: >-
      She looks at the penny for some time. Then she cries, for herself, because she was
      frightened and it was cold. It is nothing like the way she does you. It is a small, cross,
      creaking noise, and you have never heard it before.


      You are crowned dry, and the Lease is safe. Next morning the release you signed falls due,
      and she goes off along the top of the wall with a box on her shoulder. She does not look
      back, having said that she wouldn’t.


      You had her fetched, and you did not come yourself, and you both know it. But in November
      there is a letter from the Uplands. She keeps bees. She has found out that she is not a sad
      person at all. At the bottom she has put, “How bad?” and left the rest of the page for you.
  friend:
    title: The Second Step
    hint: Keep dry, keep your spirits up, and have help to call on.
    text: >-
      The coronation waits for fifty minutes while the monarch sits on a step, wrapped to the
      elbows in towels, holding a Weeper’s hair. Somebody lowers the crown on to you from behind.
      You say thank you without looking round.


      You kept dry, and sent others into the ebb, and there are households that will remember it.
      So will Dab. “I saw your boots,” she says, weeks later. “From underneath. They didn’t move.”
      You say that you know. She says she only wanted it said, and deals the cards.


      Your first law is that the crown shall go out to the rock on a raft. On fine evenings the
      two of you can be seen at the Water Stairs, you on the last dry step and she on the one
      below, with her feet in the sea, telling you what it is like.
  service:
    title: Faultless Service
    hint: Save a servant, and keep her one.
    text: >-
      She does it lying on her side, between coughs. It is the finest performance of her life:
      your terror, your shame, the way your knees locked. Strong men have to be led away. People
      say that they never knew how much you loved her, and they crown you in a roar that lifts the
      gulls off the wall.


      You had her pulled out without wetting a toe, and the judges call it the most constitutional
      rescue in history. The reign opens well. The harvest is good.


      That evening you send down a hundred pounds, and a note that took you three hours. She
      returns ninety-nine pounds, nineteen shillings and elevenpence, with a receipt. Whenever you
      meet after that, she curtsies and calls you Your Dryness, and you can no longer tell from
      her face how you are.
  abroad:
    title: What Things Are Like
    hint: Make friends with a hen house.
    text: >-
      You wave the rowlock, and Oakum brings her round, and you step aboard from the last dry
      stair without touching a drop. That lasts as far as the harbour bar. Then a wave hits you
      full in the mouth, and you look back in horror, and Sufferance is still there, with its
      washing out.


      One window in the palace is lit. You watch until it is under the horizon. You will learn
      from a newspaper that she died at ten past four, and that Lambert is doing well.


      You see ice, and a volcano, and a fish that flies. You write down carefully what each of
      them is like. It is two years before you admit who the descriptions are for, and then you go
      on writing them, and post them to Dab, who takes them up to the grave and reads them out,
      doing your voice.
  second:
    title: The Spare
    hint: Be thoroughly unsuitable, and know when to admit it.
    text: >-
      You gave the Council every reason, and in the end you gave them your consent. Lambert goes
      white, then pink, then asks if anyone has a pencil. He will be the best monarch Sufferance
      ever had, and will be remembered for a kind of grating.


      Your mother has to countersign. She reads the paper twice, and says, “Then you could go in,”
      in a voice you have never heard, like someone outside a cake shop.


      So on the first warm day you walk down the Water Stairs, a private person, and keep walking.
      It is freezing, and something touches your leg. Dab, who has been transferred to Lambert and
      is worn out, shouts advice from the wall. You stay in until you are blue. When you come out
      there is an old man on the bottom step, off duty, who just happens to have a towel.
  upland:
    title: Ninety Miles from Salt
    hint: Some things should not be folded up and put away.
    text: >-
      You put your sorrow away so neatly that it takes the doctor six years to find it. The crown
      goes to Lambert. You go up a mountain, on a mule, and are given a room with a view of a
      great many things that stay where they are.


      Nobody here has heard of the Lease. They cry at weddings and onions, and wipe it off with
      their hands. For a long time you watch them as you might watch jugglers.


      It comes one spring morning, over a goat that has got its head stuck in a bucket, and it
      lasts four days. You do the pony. You do your father, and Thursdays, and the letter with the
      black border. Afterwards you eat an enormous breakfast, and write to tell Dab that you had
      no idea it was such hard work, and enclose a rise, backdated.

cards:
  - number: 1
    title: The Lease
    front:
      text: >-
        The kingdom of Sufferance lies two fathoms below the sea, and rents from it. The Lease is
        clear: the country stays dry so long as salt water never touches the monarch or the heir.
        The courts have held that this includes tears. You are the heir, addressed as Your
        Dryness. You are nine, and all other children can swim.
      options:
        - text: Climb the sea wall and have a look at the Landlord.
          do: take 2, flip long, top
        - text: Stay indoors, and listen at the schoolroom window.
          do: take 2, flip short, top
    long:
      text: >-
        Pounce, the Lord High Towel, holds you by the belt. Below are the Water Stairs, where your
        father drowned when you were six, twelve feet from your mother. She stood still and saved
        the country. There is a plaque. Nobody warned you that the sea would be so pretty.
      options:
        - text: Wave to it.
          do: joy +1, take 3, discard
        - text: Read the plaque aloud, as people seem to expect.
          do: worthiness +1, take 3, discard
    short:
      text: >-
        Children are skipping in the yard. “Twelve feet out and the Queen stood by. The Prince is
        wet, but the Queen is dry.” The Prince was your father. He drowned off the Water Stairs
        when you were six, and your mother watched. Pounce, the Lord High Towel, moves to shut the
        window.
      options:
        - text: Go down and ask for a turn with the rope.
          do: joy +1, take 3, discard
        - text: Let him shut it, and get on with your sums.
          do: worthiness +1, take 3, discard

  - number: 2
    title: The heir’s measure
    chapter: The Dry Child
    counter:
      joy:
        name: Joy of Life
        start: 4
        at_min: take 12
        at_max: take 11
      worthiness:
        name: Worthiness
        start: 3
        at_min: take 14
        at_max: take 13

  - number: 3
    title: Rent Day
    front:
      text: >-
        The rent is one cheese a year. It is collected by the Bailiff, a grey seal, who has never
        been told. Today you are old enough to hand it down on the long pole, before the whole
        nation, while your mother looks straight ahead. The Bailiff rolls over and shows you his
        stomach.
      options:
        - text: Deliver the cheese and all eighty lines of the Tenant’s Address.
          do: worthiness +1, joy -1, take 4, take 5, draw book, draw book, flip long, back
        - text: Scratch him with the pole.
          do: joy +1, worthiness -1, take 4, take 5, draw book, draw book, flip long, back
    long:
      text: >-
        You are twelve, and from today may go anywhere in the kingdom without a note, which takes
        about an hour. But first, the rent. The cows have had a bad year, and the dairymaid
        whispers that under its wax the cheese is largely turnip. She has gone the colour of whey.
        The Bailiff is waiting.
      options:
        - text: Pay in turnip, and wink at her.
          do: joy +1, worthiness -1, all book mix, flip short, back
        - text: Stop the ceremony. Cheat nobody, even a seal.
          do: worthiness +1, joy -1, all book mix, flip short, back
        - text: Drop it accidentally, and let them all blame you.
          do: worthiness -1, all book mix, flip short, back
    both:
      text: >-
        You are fifteen. Halfway through the ceremony your mother begins to cough, and cannot
        stop, and her eyes are starting to water. Six thousand people watch her eyes. She has hold
        of your shoulder, hard. It is the first time she has touched you since you were six.
      options:
        - text: Step in front of her and finish the ceremony.
          do: worthiness +2, joy -1, flip long, back
        - text: Stay exactly where you are, for as long as it lasts.
          do: joy +1, worthiness -1, flip long, back
        - text: Give them something else to watch. Fall into the band.
          if: joy >= 5
          do: worthiness -2, joy +1, flip long, back
    short:
      text: >-
        You are eighteen, and you pay the rent alone. The Bailiff has hardly swallowed when Pounce
        is at your ear: the doctors say tonight. Once you climb those stairs you will come down a
        monarch. Your cousin Lambert is holding your gloves. Beyond the wall, the tide is going
        out.
      options:
        - text: Go up to her.
          first: discard pile
          do: take 15, discard
        - text: Wave the rowlock, and leave for good on this tide.
          if: has 22 and joy >= 4
          do: end abroad
        - text: Tell Lambert to keep the gloves, and the kingdom.
          if: worthiness <= 1
          do: end second

  - number: 4
    title: Dab
    front:
      text: >-
        Your pony has died, so Dab is sent for. She is your Weeper, a cockler’s daughter, your own
        age, who does your crying at a penny a time. “How bad?” she says, and gives it twenty
        minutes, with hiccups. Afterwards she wipes her nose and asks what he was called. Weepers
        are not supposed to ask.
      options:
        - text: “Biscuit.” Tell her everything, under the table, until dark.
          do: joy +1, worthiness -1, flip long, back
        - text: Pay her properly, with a halfpenny for the hiccups.
          do: worthiness +1, joy -1, flip short, back
    long:
      text: >-
        Since Biscuit, you and Dab have had no secrets and one set of measles. Now she has found
        the palace cistern. “Rainwater,” she says. “No salt. I could have you swimming by spring.”
        If you are caught, you will be spoken to. She will be whipped.
      options:
        - text: Keep her out of trouble. Sit on the edge and watch.
          do: worthiness +1, flip short, back
        - text: Get in.
          do: joy +1, worthiness -1, take 19, flip short, back
    short:
      text: >-
        Dab has given three years’ faultless service, and has never mentioned the pony again. She
        stands on the carpet, dry-eyed, and reports that her mother died on Monday. Her tears are
        Crown property. She would like to know if she might have some back, and what it would
        cost.
      options:
        - text: “Swimming lessons. In the rainwater cistern, and tell nobody.”
          do: worthiness -2, take 19, flip long, back
        - text: Order a week’s weeping, and leave the reason blank.
          do: joy +1, worthiness -1, flip long, back
        - text: Take it to court, and win the right for every Weeper.
          do: worthiness +2, joy -1, flip long, back
    both:
      text: >-
        Dab is in training. When you are crowned she must swim the crown out to the Bailiff’s rock
        and back, tied to her wrist, so she practises with a flatiron. “After that I’d like to
        stop,” she says. “I cried at a sunset last week and couldn’t tell whose it was.” Nobody
        else has ever known how you feel.
      options:
        - text: Ask her to stay. You know that she will.
          do: joy +2, worthiness -1, discard
        - text: Sign her release, dated the day after the coronation.
          do: joy -2, take 23, discard
        - text: Release her then, with a pension. Spend your credit on it.
          if: worthiness >= 5
          do: worthiness -3, take 23, discard

  - number: 5
    title: Thursdays
    front:
      text: >-
        Your mother sees you on Thursdays, from four until ten past. She asks whether your boots
        fit. Today a drawer of her desk is open, and your father’s tin whistle is in it, and she
        has seen you see it. There are six minutes left.
      options:
        - text: Ask her why she didn’t go in after him.
          do: worthiness -1, flip long, back
        - text: Say that the left one pinches a bit.
          do: worthiness +1, joy -1, flip short, back
    long:
      text: >-
        Ever since you asked your question, Thursdays have been conducted in writing. This week’s
        note observes that you have grown, and encloses a report on drains. After “Yours
        faithfully” there was something else, crossed out so hard that the pen went through.
      options:
        - text: Answer on the drains, thoroughly. It is what she can bear.
          do: worthiness +1, joy -1, flip short, back
        - text: Stop answering, and have your Thursdays for yourself.
          do: joy +1, worthiness -1, flip short, back
    short:
      text: >-
        You have the best-fitting boots in the kingdom, and Thursdays now run to half past. This
        week she locks the door and shows you how it is done: tongue behind the teeth, eyes on
        something high up, count backwards in sevens. “It works for anything,” she says. She knows
        every ceiling in the palace.
      options:
        - text: Practise beside her until you can do it too.
          do: worthiness +2, joy -1, flip long, back
        - text: Pull faces until she loses count.
          do: joy +1, worthiness -1, flip long, back
    both:
      on_read: joy -1
      text: >-
        Your mother has taken to her bed, and sends word that you may bring her a shawl. Behind
        the shawls is a hatbox. In the hatbox are her dancing shoes, the green ones, last seen on
        the night your father died. They are stiff as kippers, and white all over with salt.
      options:
        - text: Take the shoes. She owes you an answer.
          do: worthiness -1, take 20, discard
        - text: Burn them before a maid finds them.
          do: worthiness +2, discard
        - text: Put back the lid, and take her the warmest shawl.
          do: joy +1, discard

  - number: 6
    title: The Lord High Towel
    icon: book
    front:
      text: >-
        Pounce has walked one pace behind you all your life, with a towel. Before that he walked
        behind your mother. One afternoon on the wall, at the top of a spring tide, you turn round
        and find him asleep against a bollard. His umbrella is well on its way abroad.
      options:
        - text: Report him. The whole country could have drowned.
          do: worthiness +1, joy -1, flip long, back
        - text: Sit by him until he wakes, and never mention it.
          do: worthiness -1, flip short, back
        - text: >-
            Wake him, and name your price: Saturdays, unattended.
          do: joy +1, worthiness -1, flip long, flip short, back
    long:
      text: >-
        On your evidence Pounce was reduced to the rank of Flannel. He follows you at ten paces,
        with a very small square of cloth, and has a few months left to serve. A footman lets slip
        that he has sold his bed, and sleeps on a stool so as never again to do it deeply.
      options:
        - text: Restore him, and tell the Council you were a prig.
          do: joy +1, worthiness -1, discard
        - text: Send him a bed, and let the sentence run.
          do: worthiness +1, discard
    short:
      text: >-
        Pounce knows that you let him sleep, and it has weighed on him for years. He offers the
        only thing he has. “Fourteen towels I used, Your Dryness, the night of the accident. I
        washed them myself.” You say that your father was never found. “No,” says Pounce.
      options:
        - text: Press him until he begs you to stop.
          do: worthiness -1, discard
        - text: Tell him that he has miscounted.
          do: worthiness +1, joy -1, discard
    both:
      text: >-
        Your Saturdays have been glorious. You have eaten a whelk (rinsed) and been sworn at by a
        stranger. Only now, doubling back for your hat, do you find Pounce behind a water butt in
        a false beard. He has followed you every week, on his day off, on those knees.
      options:
        - text: Give up your Saturdays, so that he can have his.
          do: joy -1, worthiness +1, discard
        - text: Pretend you saw nothing, and walk more slowly.
          do: joy +1, discard

  - number: 7
    title: Dr Vetch
    icon: book
    front:
      text: >-
        Dr Vetch, Reader of the Lease, is taking you through its two hundred clauses with a ruler.
        You reach the foot of the last page, which ends, “provided always that”. You turn over.
        There is only the binding. “And that,” says Dr Vetch, a little loudly, “is the Lease.”
      options:
        - text: “Provided always that what?” Ask daily.
          do: worthiness -1, flip long, back
        - text: Learn it by heart, exactly as it stands.
          do: worthiness +1, joy -1, flip short, back
        - text: Finish the sentence yourself while she is at lunch.
          do: joy +1, worthiness -1, flip long, flip short, back
    long:
      text: >-
        On the thousandth day of asking, Dr Vetch lays down her ruler and unpicks the lining of
        her hat. Every Reader has worn the last leaf there. “I read it at twenty-six,” she says,
        “and I have not since bought a tree. Do you want it or don’t you?”
      options:
        - text: Read it.
          do: joy -1, take 24, discard
        - text: Say you only liked asking, and buy her a pear tree.
          do: joy +1, discard
    short:
      text: >-
        You recite the entire Lease before the judges, stopping dead at “that”. They stand and
        applaud. Dr Vetch is found afterwards in the cloakroom, unable to face her best pupil.
        There is one more leaf, she says. She could show you, but you would never recite so well
        again.
      options:
        - text: Hold out your hand for it.
          do: joy -1, worthiness -1, take 24, discard
        - text: Go back in. They are calling for clause ninety.
          do: worthiness +1, discard
    both:
      text: >-
        Your addition to the Lease has gone to the printers, and been upheld on appeal. The realm
        is now held “provided always that there is pudding”. The poorhouse serves it nightly, in
        terror. The children there have never looked so well. Dr Vetch has recognised your
        handwriting.
      options:
        - text: Confess. People should not be frightened of a joke.
          do: worthiness +2, joy -1, discard
        - text: Let there be pudding.
          do: joy +1, worthiness -1, discard

  - number: 8
    title: The Wallreeve
    icon: book
    front:
      text: >-
        Mother Gault, the Wallreeve, puts your ear against the sea wall. Something inside it is
        trickling. “They’ll tell you it’s your dry little face keeps that out,” she says. “It’s
        clay. I’m thirty carts short.” It is blasphemy, and she knows it, and she has not taken
        her pipe out.
      options:
        - text: Spend your summers carrying clay on the landward side.
          do: joy -1, worthiness +1, flip long, back
        - text: Sell your birthday fireworks and buy her the carts.
          do: flip short, back
        - text: Repeat it at dinner, doing the voice.
          do: joy +1, flip long, flip short, back
    long:
      text: >-
        After three summers the wall gang have stopped bowing and call you Drip. Tonight they want
        to swear you in, which involves a spade, a quart of something, and an oath that the Lease
        is good for lighting pipes. Once sworn, Gault says, you shout and they come.
      options:
        - text: Drink, swear, and be carried home past the judges.
          do: joy +1, worthiness -2, take 21, discard
        - text: Thank them. The heir cannot say those words.
          do: worthiness +1, discard
    short:
      text: >-
        “That’s your fireworks,” says Gault, and slaps sixty yards of sound wall. “We call it the
        Birthday. Now, the next sixty’s like wet cake. I’ve a spade here with your name burnt in
        it, or near enough, and that makes you one of us. What would a horse like that fetch?”
      options:
        - text: Take the spade. Let her take the horse.
          do: joy -1, take 21, discard
        - text: Keep the horse, and gallop the length of the Birthday.
          do: joy +2, discard
    both:
      on_read: worthiness -1
      text: >-
        Your Gault was the hit of the season, and a judge was at the table. The real one got a
        month for blasphemy. While she was inside, Eel Street flooded to the bedrooms. She has
        waited a long while to meet you in a narrow lane. “Go on, then,” she says. “Do me.”
      options:
        - text: Do her again, every word, before the Council, and mean it.
          if: worthiness >= 2
          do: worthiness +2, joy -1, discard
        - text: Do yourself instead, cruelly, until she laughs.
          do: joy +1, discard

  - number: 9
    title: Cousin Lambert
    icon: book
    front:
      text: >-
        Your cousin Lambert is next in line, and is kept dry in case. The budget does not run to a
        second Weeper, so he has simply never been upset. On the eve of the examination in Tides
        he offers to write your name on his paper. He would like, just once, to see how it feels.
      options:
        - text: Let him, and go to the eel races.
          do: joy +1, worthiness +1, flip long, back
        - text: Sit it yourself, and come second out of two.
          do: worthiness -1, flip short, back
        - text: Refuse, but lend him Dab for the afternoon.
          do: joy -1, flip long, flip short, back
    long:
      on_read: joy -1
      text: >-
        “Dear Cousin, Congratulations on the Gold Medal. I got nought, for absence, and Father has
        not spoken to me since, but it was a lovely feeling. I hear that your method is to be
        taught in schools. I enclose the proofs for you to sign, and have taken the liberty of
        correcting them. Your affectionate Lambert.”
      options:
        - text: Cross out your name and put his.
          do: worthiness -2, joy +1, discard
        - text: Sign. He does say that it was a lovely feeling.
          do: worthiness +1, joy -1, discard
    short:
      text: >-
        Since you came second, Lambert has been coaching you, and you have discovered that he
        loves it all: the sluices, the by-laws, the little forms. He has a scheme for the drains
        that would end the marsh fever. The Council will not hear it from a spare.
      options:
        - text: Give up a winter to learn it, and present it together.
          do: worthiness +1, joy -1, discard
        - text: Be ill on Council day, so that he must deputise.
          do: joy +1, worthiness -1, discard
    both:
      text: >-
        Dab did Lambert for seven hours, that time, and had to be carried home. He has been a
        different boy ever since, and hums. But one midnight he is at your door in his nightshirt,
        because he has remembered some more, and Dab says she will go back to cockles first.
      options:
        - text: Sit him down and hear it all yourself.
          do: joy -1, worthiness +1, discard
        - text: Teach him to throw plates.
          do: joy +1, worthiness -1, discard

  - number: 10
    title: Oakum’s loft
    icon: book
    front:
      text: >-
        Boats have been illegal since your father drowned, as showing a want of confidence. So you
        are surprised to find most of one in a hayloft. The man underneath it is Oakum, who built
        the one that sank. “It’s a hen house,” he says. Then he sees whose chin you have, and sits
        down.
      options:
        - text: Call the watch. One of his boats was enough.
          do: worthiness +1, flip long, back
        - text: Agree that it is a hen house, and hold the nails.
          do: joy +1, worthiness -1, flip short, back
        - text: Ask him where your father was going.
          do: joy -1, flip long, flip short, back
    long:
      text: >-
        From the gaoler’s report: “Prisoner Oakum, third year. Boat burned as ordered. No trouble,
        though his bed has developed a keel. Does not sleep. States that there was a bad plank in
        the Prince’s boat, that he knew it when he put it in, and that he would like to say so to
        the child.”
      options:
        - text: Send the confession to the judges.
          do: worthiness +1, joy -1, discard
        - text: Go and hear him, and unlock the door afterwards.
          do: joy +1, worthiness -1, discard
    short:
      text: >-
        The hen house is finished, and has a mast. You have driven a third of its nails. Oakum
        means to keep it under nets by the Water Stairs, and holds out a rowlock. “Wave that and
        I’ll bring her round. Any day, any reason.” Having it in your pocket is treason.
      options:
        - text: Pocket it.
          do: worthiness -1, take 22, discard
        - text: Refuse, and make him put some hens in.
          do: worthiness +1, joy +1, discard
    both:
      text: >-
        Oakum has taken three years to answer. “Nowhere. He was coming back. He used to row out
        and look at things, so he could tell your mother what they were like.” He has your
        father’s list, half ticked, and a rowlock. The new boat is ready whenever you wave it.
      options:
        - text: Keep the rowlock. Somebody should finish the list.
          do: worthiness -1, take 22, discard
        - text: Take only the list, and leave it on your mother’s desk.
          do: joy -1, worthiness +1, discard

  - number: 11
    title: High spirits
    front:
      text: >-
        Whatever happens to you lately, you bounce, and it has become a security matter. At
        breakfast you laughed until Pounce had to stand by. It is catching, too: someone has been
        heard whistling in the Treasury. The Council begs you to put it all into one thing and get
        it over with.
      options:
        - text: Proclaim a Mud Fair, and enter the sledge race.
          do: set joy 5, worthiness -1, flip long, back
        - text: Take it round the fever ward until it is used up.
          do: set joy 4, worthiness +1, flip short, back
    long:
      text: >-
        The Mud Fair has become an institution, with its own injuries. People who saw you come
        fourth, backwards, still stop you in the street to describe it. This year’s committee
        wants you as judge, on a chair, in white. The sledges are lining up.
      options:
        - text: Judge. Somebody else might like to come fourth.
          do: worthiness +1, joy -1, flip short, back
        - text: Race, in the white.
          do: joy +1, worthiness -1, flip short, back
    short:
      text: >-
        The fever ward still expects you on Fridays. A boy called Sprat, who was meant to die the
        week you first came, has hung on for years to hear how your story about the pig ends. You
        have been making it up as you go, and are running out of pig.
      options:
        - text: Think of more pig, whatever it costs you in sleep.
          do: joy -1, worthiness +1, flip long, back
        - text: Make him tell the next part.
          do: joy +1, flip long, back
    both:
      text: >-
        A potter has put you on a mug, grinning. It is the first royal portrait with teeth, and
        every kitchen in Sufferance has one. The judges feel that the Landlord may take it
        personally, and ask you to sit for something more like a tenant.
      options:
        - text: Sit for it, and think about drains.
          do: worthiness +1, joy -1, back
        - text: Send each judge a mug.
          do: joy +1, worthiness -1, back

  - number: 12
    title: The linen cupboard
    front:
      text: >-
        One morning, with no warning, you get into the linen cupboard and see no reason to come
        out. Dab is sent for. She listens at the door, tries a few notes, and stops. “I can’t do
        this one,” she says. “It hasn’t got any edges.” Then, lower: “There’s three hundred towels
        in there. Who’d know?”
      options:
        - text: Do it yourself, while she sings to cover the noise.
          do: set joy 4, worthiness -2, flip long, back
        - text: Fold it up small, and come out for lunch.
          do: set joy 2, worthiness +1, flip short, back
    long:
      text: >-
        You cried in a cupboard and the sea did not come. You have checked every morning since.
        But a laundress found the pillowcase, and tasted it, and has carried the knowledge about
        until she is ill. She asks you, please, whether she should move her children upstairs.
      options:
        - text: Swear that it was Dab’s, and let her sleep.
          do: worthiness +1, joy -1, flip short, back
        - text: Tell her it was yours, and that it helped.
          do: joy +1, worthiness -1, flip short, back
    short:
      text: >-
        The thing you folded up in the linen cupboard has kept perfectly. Even on good days you
        can feel the corner of it. A doctor from the Uplands has a house on a mountain, ninety
        miles from any salt, where you could be mended. She warns you that her patients seldom
        care to come down.
      options:
        - text: Stay, and try her other remedy, which is a dog.
          do: joy +2, worthiness -1, flip long, back
        - text: Stay. There is a committee at three.
          do: worthiness +1, flip long, back
        - text: Go up the mountain, and give up the crown.
          if: joy <= 2
          do: end upland
    both:
      text: >-
        You pass the linen cupboard most days now without slowing down. Today there is a boot
        sticking out of it. It belongs to the smallest page, who is a long way from home, and who
        has heard that this is where one goes.
      options:
        - text: Get in beside him, and miss the ambassador.
          do: joy +1, worthiness -1, back
        - text: Send him home for a month, and carry your own train.
          do: worthiness +1, joy -1, back

  - number: 13
    title: The Small Stamp
    front:
      text: >-
        You have lately been so good that the Council, unnerved, awards you the Small Stamp. It
        entitles you to one law of your own. Through the window comes the skipping rhyme about
        your father’s drowning. On the table is a petition from the pump-house children, who work
        nights.
      options:
        - text: Ban the rhyme.
          do: set worthiness 5, joy +1, flip long, back
        - text: Send the children to bed, and enrage the pump owners.
          do: set worthiness 4, joy +2, flip short, back
    long:
      text: >-
        Nobody has sung the rhyme for years. The children skip in silence, like a punishment. Then
        a memorandum arrives in your mother’s own hand, asking whether the ban need apply directly
        beneath her window. “It was the only place,” she writes, “where he was still mentioned.”
      options:
        - text: Repeal your only law.
          do: worthiness -2, joy +1, flip short, back
        - text: Keep the law, and go and mention him yourself.
          do: joy -1, worthiness +1, flip short, back
    short:
      text: >-
        Thanks to your law the pump-house children sleep at night, and their families are
        fourpence a week poorer. A deputation has come, well rested and thin. Their leader, who is
        eight, wishes to know whether you thought about it at all.
      options:
        - text: Find the fourpences out of your own dinners.
          do: joy -1, worthiness +1, flip long, back
        - text: Make the owners pay, and be called a menace.
          do: worthiness -2, joy +1, flip long, back
    both:
      text: >-
        Your one law is to have a glass case in the museum, with the Small Stamp on a cushion. The
        curator shows you the label, which calls the measure “wise, and without consequences”.
        School parties will be made to copy it out. There is room for about two more lines.
      options:
        - text: Write down what it cost, and who paid.
          do: worthiness -1, joy +1, back
        - text: Initial it. People need one law to have gone well.
          do: worthiness +1, joy -1, back

  - number: 14
    title: The Bill
    front:
      text: >-
        The Council has drawn up a Bill to skip you. It lists your offences, with an index, and
        settles the crown on your cousin Lambert. They will leave it in a drawer if somebody is
        seen to suffer. By custom that is your Weeper, in the stocks. Dab has already brought a
        cushion.
      options:
        - text: Take the cushion from her, and go yourself.
          do: set worthiness 3, joy -2, flip long, back
        - text: Let her. She gets double pay, and you would be mobbed.
          do: set worthiness 2, flip short, back
    long:
      text: >-
        Only dry goods could be thrown, the day you sat in the stocks, and you still have the scar
        from a rusk. The fishwives threw hardest and have been fond of you ever since. When the
        Bill comes out of its drawer for a second reading, they offer to attend, with their
        knives, and gut things.
      options:
        - text: Let them fill the gallery.
          do: joy +1, flip short, back
        - text: Answer it alone, item by item, from the index.
          do: worthiness +2, joy -1, flip short, back
        - text: Second the Bill yourself, and give up the crown.
          if: worthiness <= 1
          do: end second
    short:
      on_read: joy -1
      text: >-
        Dab lost a tooth in the stocks, and whistles slightly when she grieves. She has never
        brought it up. Now the Bill is back for a second reading, and the clerk asks, pen ready,
        whether the same arrangement will be convenient.
      options:
        - text: No. Stand at the bar and apologise, to her first.
          do: worthiness +2, joy -1, flip long, back
        - text: Talk until the session ends. Buy her a gold tooth.
          do: joy +1, flip long, back
        - text: Give Lambert the crown. He would never have let her.
          if: worthiness <= 1
          do: end second
    both:
      text: >-
        The Bill to skip you has run out of time and lapsed. The old clerk who kept the index is
        retiring, and brings it to you bound in calf. He has followed your career more closely
        than anyone living, and wonders whether you might do one more, for the last page.
      options:
        - text: Oblige him, with the Lord Chief Justice’s wig.
          do: joy +1, worthiness -1, back
        - text: Ask him to stay, and read it through with you.
          do: worthiness +1, joy -1, back

  - number: 15
    title: The Queen’s bedroom
    front:
      text: >-
        She has had the bed turned to face the sea. She looks very small, and has been signing
        things. “It isn’t Thursday,” she says, but she moves the papers off the chair. The doctors
        withdraw. For the first time in your life, nobody is keeping an eye on the clock.
      options:
        - text: Put the green shoes on the quilt.
          if: has 20
          do: flip long, top
        - text: Ask her to tell you about the Water Stairs.
          if: lacks 20
          do: flip short, top
        - text: Ask for nothing. Read her the tide tables.
          do: flip long, flip short, top
    long:
      text: >-
        “Over my head,” she says. “I had his sleeve. I couldn’t tell people. They’d have thought
        we were done for, and stopped mending the wall.” She turns one shoe over. “But I did stand
        still first. I stood for a count of eleven. It’s the eleven I think about.” She dies
        before it is light.
      options:
        - text: Bury the shoes with her. She kept her secret for you.
          do: lose 20, set worthiness 6, take 16, discard
        - text: Keep them. People should know that she went in.
          do: take 16, discard
    short:
      text: >-
        She gives you the official account, word for word, looking at the ceiling. You think that
        is all. But towards morning she takes hold of your sleeve, and winds it round her fist,
        and you could not get it back if you tried. “If it is ever you,” she says, “decide
        beforehand.”
      options:
        - text: Promise her that you will stand still.
          do: set worthiness 6, set joy 2, take 16, discard
        - text: Promise nothing. Stay until the hand lets go.
          do: take 16, discard
    both:
      text: >-
        You read her March and April. She corrects you once. In June she says, “Your father never
        once looked at these,” and laughs, and you are well into August before you understand that
        you are reading to yourself. Dab is waiting in the passage, with her hair tied back.
      options:
        - text: Let Dab in. It should be done properly.
          do: take 16, discard
        - text: Bolt the door, and do this one yourself.
          do: set joy 5, set worthiness 2, take 16, discard

  - number: 16
    title: The Water Stairs
    front:
      text: >-
        Coronation day. You wait on the last dry step, by your mother’s plaque, while Dab swims
        the crown out to the Bailiff’s rock and back. The speeches have overrun, and the ebb has
        begun. Twelve feet out she stops, looks at you apologetically, and goes under. You notice
        that you are counting.
      options:
        - text: Go in.
          do: flip long, top
        - text: Stay dry, and shout for help.
          if: has 21 or has 22 or worthiness >= 5
          do: flip short, top
        - text: Stand still. There are six thousand others to think of.
          do: flip long, flip short, top
    long:
      text: >-
        It is very cold and very strong, and it does not seem to know who you are. Behind you a
        whole nation draws in its breath. The robes are filling, the steps have run out, and
        somewhere below is a pale smudge with seven pounds of gold tied to its wrist.
      options:
        - text: Shed the robes and kick, the way she taught you.
          if: has 19
          do: take 17, discard
        - text: Reach one hand back. Trust somebody to take it.
          if: joy >= 5
          do: end chain
        - text: Risk nobody else. Walk on along the bottom.
          if: lacks 19
          do: end sleeve
    short:
      text: >-
        Four. Five. Whoever you call on will go, into an ebb like a millrace, and may not come
        out. Six. Seven. You can see the top of her head, quite clearly, getting smaller. Eight.
        You can see the parting. Nine. Ten.
      options:
        - text: Send in the wall gang. Gault will not forgive it.
          if: has 21 or worthiness >= 5
          first: lose 21
          do: take 18, discard
        - text: Wave the rowlock, and betray Oakum’s boat to the judges.
          if: has 22
          first: lose 22
          do: take 18, discard
        - text: Eleven. Go in yourself.
          do: flip long, flip short, top
    both:
      text: >-
        The crown comes back by itself, on the evening tide, with the ribbon still knotted. Pounce
        dries it. Everybody is very kind, and says how like your mother you looked. A new girl has
        been found, aged nine, and she curtsies, and takes out a clean handkerchief. “How bad?”
        she says.
      options:
        - text: “About twenty minutes.” Put on the crown.
          do: end dry
        - text: Send the child home. Turn round and face them all.
          if: joy >= 3 or has 23
          do: end weeper

  - number: 17
    title: The wet step
    front:
      text: >-
        You land her on the Stairs like a sack of washing. She brings up a pint of the Landlord
        and says that your legs were all wrong. Then you both notice the quiet. Six thousand
        people are looking at the water running out of your hair, and waiting for the end of the
        world.
      options:
        - text: Send for the green shoes, and tell them who went first.
          if: has 20
          do: end shoes
        - text: Read them the last leaf of the Lease.
          if: has 24
          do: end notice
        - text: Untie the crown from her wrist, and put it on wet.
          do: end wet

  - number: 18
    title: The dry step
    front:
      text: >-
        They get her out on the count of sixty, with the crown still tied to her, and the ebb
        breaks a man’s leg in the doing. There is not a spot on you. When she can speak she says,
        “You did right.” Then she sees your face, and struggles up on one elbow. “How bad?”
      options:
        - text: Give her back the penny. “No. This one is yours.”
          if: has 23
          do: end penny
        - text: “Not today.” Sit down on the step and hold her hair.
          if: joy >= 4
          do: end friend
        - text: “Very bad.” The country should see that you cared.
          do: end service

  - number: 19
    title: The cork belt
    icon: hand
    front:
      text: >-
        Two dozen corks from the Lord Chief Justice’s dustbin, on a string. You wear them in the
        cistern for a winter, with Dab’s hand under your chin. One night you reach the far side,
        and look back, and she is sitting on the edge with the corks in her lap.

  - number: 20
    title: The green shoes
    icon: hand
    front:
      text: >-
        Silk, size four, made for a woman who must once have danced. One has lost its heel. There
        is sand packed right up into the toes, and you cannot think of any way of getting it there
        by standing still.

  - number: 21
    title: The wall spade
    icon: hand
    front:
      text: >-
        Ash and iron, and heavier than the sceptre. Whoever owns one may shout “Wall!” at any
        hour, and fifty people will come running without asking why. Gault mentions that it had
        better be about the wall.

  - number: 22
    title: The rowlock
    icon: hand
    front:
      text: >-
        Bronze, and small enough for a pocket, where it spoils the line of everything you wear. If
        anyone asks, it is part of a hen house. You find that you have started to notice which way
        the wind is blowing.

  - number: 23
    title: The first penny
    icon: hand
    front:
      text: >-
        Dab reads her release twice, then unpicks her hem and gives you a penny, worn nearly
        smooth. It is the one she got for the pony. “I never spent it,” she says. “I’d have done
        that one for nothing.”

  - number: 24
    title: The last leaf
    icon: hand
    front:
      text: >-
        “…upon any breach, the Landlord shall give forty years’ notice, and shall not be obliged
        to say that he has given it.” That is all. It smells of the inside of Dr Vetch’s hat.
