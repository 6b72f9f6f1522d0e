# Spoilers: the cards stand in their true order.
format: 2
game: thread
id: d9d8ecb3-2b3b-41d9-913a-0db9a6e6f5f1
title: Please Bring the Broom
blurb: >-
  Six short stories have fallen to pieces, and each one hides a surprise. Little words will help you to put them
  back together. For language learners, from A2 to B2.
authors: [Taledeck]
language: en
license: MIT
cover: art/cover.svg
shape: landscape
minutes: 20
age: 10
words:
  hen: [chicken, bird]
  fridge: [refrigerator, icebox]
  neighbour: [neighbor, next door]
  tortoise: [turtle, pet, reptile]
  dentist: [tooth doctor]
  author: [writer, novelist]
  competition: [contest, prize]
  inspector: [official, officer]
  lies: [fibs, untruths]
chapters:
  # A tale, in the present tense.
  - title: The Hen Next Door (A2)
    start: 3
    closing: The hen is staying. Nobody wants to eat the egg.
    tracks:
      hen: [kept by Mr Bakos, to be sold, allowed to stay]
      Ilka: [listening to Mr Bakos, running home, taking an egg, busy every night, saying sorry]
      egg: [put under the hen, found, hidden every night]
      eggs taken: [thought to be thirty, only one]
    cards:
      - text: Old Mr Bakos has a hen, and a little neighbour called Ilka.
        shows: {hen: kept by Mr Bakos}
        clues:
          - {words: a hen, why: "We say “a” because the hen is new to us."}
          - {words: called Ilka, why: We learn her name here.}
      - text: One day he tells the girl, “My hen doesn’t give me any eggs. I am going to sell her.”
        shows: {hen: to be sold, Ilka: listening to Mr Bakos}
        clues:
          - {words: he tells the girl, why: We already know these two. They are Mr Bakos and Ilka.}
      - text: “Don’t sell her! Wait until tomorrow!” says Ilka, and she runs home.
        shows: {hen: to be sold, Ilka: running home}
        clues:
          - {words: Don’t sell her, why: Mr Bakos has just said that he is going to sell the hen.}
      - text: There she takes an egg from the fridge. At night, she hides it under the hen.
        shows: {Ilka: taking an egg, egg: put under the hen}
        clues:
          - {words: There, why: "“There” is her home. She has just run to it."}
          - {words: an egg, why: This egg is new in the story.}
      - text: In the morning, the old man finds the egg. “Wonderful! The hen can stay, but I want one every day.”
        shows: {hen: allowed to stay, egg: found}
        clues:
          - {words: In the morning, why: The night is over.}
          - {words: the egg, why: "We know this egg. “An egg” is now “the egg”."}
      - text: So Ilka has to do the same thing every night, for a month.
        shows: {Ilka: busy every night, egg: hidden every night}
        clues:
          - {words: So Ilka has to, why: She has to because he wants an egg every day.}
          - {words: the same thing, why: She has already done it once.}
      - text: At the end of that month, she tells her mother, “I’m sorry. I have taken thirty eggs from our fridge.”
        shows: {Ilka: saying sorry, eggs taken: thought to be thirty}
        clues:
          - {words: that month, why: "We have just read about “a month”."}
      - text: “Thirty? No, only one,” her mother laughs. “Mr Bakos brings it back every morning.”
        shows: {eggs taken: only one}
        clues:
          - {words: "Thirty?", why: Her mother repeats the number that Ilka has just said.}

  # Notes on a fridge: questions and answers.
  - title: Notes on the Fridge (A2)
    start: 6
    closing: >-
      The tortoise woke up at home in March, after a very quiet winter. Never put an animal in a fridge yourself.
      It can die there.
    tracks:
      box: [missing, given to a neighbour, with the dentist]
      neighbour: [given a present, to be asked for the box, without the box]
      dentist: [given a present, to be phoned, has answered, to be visited]
      car ride: [asked for, promised]
      cake: ["real, Dad thinks", a tortoise]
    cards:
      - text: Help! There was a cake box in this fridge, with holes in the top. Has anyone seen it? – Runa
        shows: {box: missing}
        clues:
          - {words: a cake box, why: "We say “a” because the box is new to us."}
      - text: Yes, I saw it yesterday. I gave it to a neighbour, because it was her birthday. – Dad
        shows: {box: given to a neighbour, neighbour: given a present}
        clues:
          - {words: "Yes, I saw it", why: "This answers “Has anyone seen it?”"}
      - text: Please ask her to give it back! I can buy her some birthday flowers with my own money. – Runa
        shows: {box: given to a neighbour, neighbour: to be asked for the box}
        clues:
          - {words: ask her, why: "“Her” is the neighbour. Runa thinks that she still has the box."}
      - text: Keep your money. I asked, but she doesn’t eat sugar. She gave the box to her dentist. – Dad
        shows: {box: with the dentist, neighbour: without the box, dentist: given a present, cake: "real, Dad thinks"}
        clues:
          - {words: Keep your money, why: Runa has just offered to pay for flowers.}
          - {words: I asked, why: Dad has done what Runa wanted.}
      - text: To her dentist?! Phone him, quickly! Has he opened it? – Runa
        shows: {box: with the dentist, dentist: to be phoned}
        clues:
          - {words: To her dentist, why: "Runa is surprised, so she repeats Dad’s words."}
      - text: Not yet, he says. It’s in his fridge. He is keeping it for a party on Saturday. – Dad
        shows: {box: with the dentist, dentist: has answered, cake: "real, Dad thinks"}
        clues:
          - {words: Not yet, why: "This answers “Has he opened it?”"}
      - text: Good, it’s cold in there. But we must get it before the party! Can you drive me to his house? – Runa
        shows: {box: with the dentist, dentist: to be visited, car ride: asked for}
        clues:
          - {words: it’s cold in there, why: "“There” is the dentist’s fridge."}
          - {words: the party, why: "“A party” is now “the party”."}
      - text: All right, we can take the car tonight. But why is this cake so important? – Dad
        shows: {dentist: to be visited, car ride: promised, cake: "real, Dad thinks"}
        clues:
          - {words: we can take the car, why: "This answers “Can you drive me?”"}
      - text: What cake? My tortoise is in that box! Mum and the vet put her there for her winter sleep. – Runa
        shows: {cake: a tortoise}
        clues:
          - {words: "What cake?", why: Dad has just asked about a cake. Runa only ever asked about a box.}

  # A dialogue, with past tenses.
  - title: At the Library (B1)
    start: 1
    closing: They have now written four books together. She still had to pay for the damaged one.
    tracks:
      green writing: [reported, asked about, quoted]
      ending: [told in pencil, thought to be spoiled, different from the note]
      nurse: [arrested, thought guilty, proved innocent]
      author: [blamed for the mistake, pitied, asking for help]
    cards:
      - text: "**Man:** Good morning. I borrowed a crime novel here, and somebody has written in it with a green pencil."
        shows: {green writing: reported}
        clues:
          - {words: Good morning, why: A greeting opens the conversation.}
          - {words: a crime novel, why: The book is new to us.}
      - text: "**Librarian:** In one of our books? Oh dear. And what did this person write?"
        shows: {green writing: asked about}
        clues:
          - {words: this person, why: "This is the “somebody” who used a green pencil."}
          - {words: what did this person write, why: We have not heard about any of the notes yet.}
      - text: "**Man:** These words, on page ten: “The murderer is the gardener.”"
        shows: {green writing: quoted, ending: told in pencil}
        clues:
          - {words: These words, why: "This answers “What did this person write?”"}
      - text: "**Librarian:** As early as page ten! So you knew the ending almost from the start?"
        shows: {green writing: quoted, ending: thought to be spoiled}
        clues:
          - {words: As early as page ten, why: She repeats the page that he has just named.}
      - text: "**Man:** No, because the book ends differently. In the last chapter, the police arrest a nurse."
        shows: {ending: different from the note, nurse: arrested}
        clues:
          - {words: "No, because the book ends differently", why: "This answers “So you knew the ending?”"}
          - {words: a nurse, why: The nurse is new to us.}
      - text: "**Librarian:** Well, if the nurse is guilty, the person with the pencil simply made a mistake."
        shows: {ending: different from the note, nurse: thought guilty}
        clues:
          - {words: the nurse, why: "“A nurse” is now “the nurse”."}
      - text: "**Man:** I thought so too, until I found six more notes. They prove that she is innocent. The mistake is the author’s."
        shows: {nurse: proved innocent, author: blamed for the mistake}
        clues:
          - {words: I thought so too, why: He also thought that the reader was wrong.}
          - {words: The mistake, why: "“A mistake” is now “the mistake”."}
      - text: "**Librarian:** You agree with all six? Really? Well, somebody should tell the poor man."
        shows: {author: pitied}
        clues:
          - {words: all six, why: These are the six notes that he has just mentioned.}
          - {words: the poor man, why: She means the author.}
      - text: "**Man:** He knows. I’m the author, and I need that reader’s help with my next book. Is that a green pencil behind your ear?"
        shows: {author: asking for help}
        clues:
          - {words: He knows, why: "This answers “Somebody should tell the poor man.”"}

  # A letter, with reported speech.
  - title: To the Man Downstairs (B1)
    start: 9
    closing: The answer came on a postcard. “Thank you. I will be there. You are still too fast on page two.”
    tracks:
      girl: [moving in, practising, making a plan, following the knocks, giving a concert]
      competition: [entered, won]
      judge: [asking about the teacher, told the name, laughing]
      photograph: [taken from the bag, looked at]
      Mr Tessaro: [a horrible neighbour, known as a conductor, invited to a concert]
    cards:
      - text: Dear Mr Tessaro, twenty years ago a girl with a violin moved into the flat above yours.
        shows: {girl: moving in}
        clues:
          - {words: Dear Mr Tessaro, why: A letter opens with a greeting.}
      - text: I was that girl, and every time I practised, you knocked on your ceiling with a broom.
        shows: {girl: practising, Mr Tessaro: a horrible neighbour}
        clues:
          - {words: that girl, why: "We have just met “a girl with a violin”."}
      - text: Those knocks made me so angry that I thought of a plan. I would hide each one under a loud note.
        shows: {girl: making a plan, Mr Tessaro: a horrible neighbour}
        clues:
          - {words: Those knocks, why: They are the knocks of the broom.}
      - text: The plan took years, because you kept changing speed. When I could follow you perfectly, I entered a music competition.
        shows: {girl: following the knocks, competition: entered}
        clues:
          - {words: The plan, why: "“A plan” is now “the plan”."}
      - text: I won it, and one of the judges, an old lady, asked who had taught me such good rhythm.
        shows: {competition: won, judge: asking about the teacher}
        clues:
          - {words: I won it, why: "“It” is the competition."}
          - {words: an old lady, why: She is new in the story.}
      - text: “Nobody,” I answered. “I just had a horrible neighbour.” And I told her your name.
        shows: {judge: told the name, Mr Tessaro: a horrible neighbour}
        clues:
          - {words: Nobody, why: The judge has just asked who the teacher was.}
      - text: When she heard that name, she laughed until she cried, and took a photograph out of her bag.
        shows: {judge: laughing, photograph: taken from the bag}
        clues:
          - {words: that name, why: She has just been told the neighbour’s name.}
      - text: The photograph showed her playing in a famous orchestra, long ago. The man who was conducting it was you.
        shows: {photograph: looked at, Mr Tessaro: known as a conductor}
        clues:
          - {words: The photograph, why: "“A photograph” is now “the photograph”."}
      - text: So you weren’t complaining. You were conducting me too! Here is a ticket for my concert. Please bring the broom. Yours, Odile
        shows: {girl: giving a concert, Mr Tessaro: invited to a concert}
        clues:
          - {words: conducting me too, why: "“Too” looks back to the orchestra that he conducted."}
          - {words: "Yours, Odile", why: A letter ends with the writer’s name.}

  # An official report, with the passive and the past perfect.
  - title: Report to the Ministry (B2)
    start: 5
    closing: The school is still open. The Ministry has sent a second inspector, and the village is painting another cottage.
    tracks:
      Mr Pell: [never seen, said to be fishing, said to be ill, known to be invented, said to exist]
      search: [at the baker’s, at the river, at the cottage, at the mayor’s]
      explanation: [demanded, given in tears, backed with numbers, rejected]
      road: [blocked by snow, cleared]
      inspector: [doing his job, settling in, leaving his job]
    cards:
      - text: As instructed, I travelled to a mountain village to investigate a certain Casimir Pell, whom no official had ever seen.
        shows: {Mr Pell: never seen, inspector: doing his job}
        clues:
          - {words: a mountain village, why: The place is new to us.}
          - {words: a certain Casimir Pell, why: This is how we introduce someone whom we do not know.}
      - text: On arrival, I asked the baker about the gentleman, and was assured that he had just gone fishing.
        shows: {Mr Pell: said to be fishing, search: at the baker’s, inspector: doing his job}
        clues:
          - {words: On arrival, why: The journey has just ended.}
          - {words: the gentleman, why: "This is Mr Pell, who has already been named."}
      - text: At the river, however, I found only a hat, and a boy who swore that its owner had fallen ill.
        shows: {Mr Pell: said to be ill, search: at the river}
        clues:
          - {words: "At the river, however", why: The inspector expected to find Mr Pell fishing there.}
      - text: The child reluctantly led me to the patient’s cottage, which had a magnificent view, half a roof and no bed.
        shows: {Mr Pell: said to be ill, search: at the cottage}
        clues:
          - {words: The child, why: This is the boy from the river.}
          - {words: the patient’s cottage, why: We have just heard that Mr Pell is ill.}
      - text: Since nobody could possibly be living in such a ruin, I went to the mayor and demanded an explanation.
        shows: {search: at the mayor’s, explanation: demanded, inspector: doing his job}
        clues:
          - {words: such a ruin, why: This is the cottage with half a roof.}
      - text: "She gave me one, in tears: they had invented the man, and all because of a rule made by our own Ministry."
        shows: {Mr Pell: known to be invented, search: at the mayor’s, explanation: given in tears}
        clues:
          - {words: She gave me one, why: The mayor gives the explanation that was demanded.}
          - {words: had invented, why: "This happened before the visit, but the inspector only learns it now."}
      - text: The rule in question closes the school of any village with fewer than a hundred inhabitants. They had ninety-nine.
        shows: {explanation: backed with numbers}
        clues:
          - {words: The rule in question, why: "“A rule” is now “the rule”, and we learn what it says."}
      - text: Needing only one more, I told her, was no excuse. I would have left to report them immediately if snow had not blocked the road.
        shows: {search: at the mayor’s, explanation: rejected, road: blocked by snow, inspector: doing his job}
        clues:
          - {words: Needing only one more, why: Ninety-nine is one less than a hundred.}
      - text: By the time it was cleared, I had mended the roof, learned to fish and discovered that the hat fitted me perfectly.
        shows: {road: cleared, inspector: settling in}
        clues:
          - {words: it was cleared, why: "“It” is the road that the snow had blocked."}
      - text: I can therefore confirm that Mr Pell exists, and that you need a new inspector. Yours faithfully, Casimir Pell
        shows: {Mr Pell: said to exist, inspector: leaving his job}
        clues:
          - {words: therefore, why: "The inspector now has Mr Pell’s house, hobby and hat. This is the result."}
          - {words: Yours faithfully, why: These words close a formal letter or report.}

  # A speech, which refers back in other words.
  - title: A Wedding Speech (B2)
    start: 8
    closing: The speech was translated for the groom’s family. They heard a short, polite talk about the weather.
    tracks:
      couple: [just met, quarrelling at work, at a restaurant, engaged]
      accusation: [made, turned into a compliment, answered]
      groom’s reply: [about goats, turned into an invitation, accepted]
      lies: [being told, a cause of shame, confessed, no secret to the couple]
      reason for the insults: [asked for, given]
    cards:
      - text: Ladies and gentlemen, our bride and groom first saw each other at a business meeting, with a nervous young interpreter sitting between them.
        shows: {couple: just met}
        clues:
          - {words: Ladies and gentlemen, why: A speech opens by greeting the audience.}
      - text: That poor man was me, and I had barely opened my notebook when the bride accused the groom of being a thief.
        shows: {couple: quarrelling at work, accusation: made}
        clues:
          - {words: That poor man, why: This is the nervous interpreter.}
          - {words: had barely opened my notebook, why: The meeting has only just begun.}
      - text: Terrified of losing the job, I translated her accusation as a compliment on his tie.
        shows: {accusation: turned into a compliment, lies: being told}
        clues:
          - {words: her accusation, why: She has just called him a thief.}
      - text: He straightened the knot, gave me a curious look, and replied that he had known goats with better manners than hers.
        shows: {couple: quarrelling at work, accusation: answered, groom’s reply: about goats}
        clues:
          - {words: the knot, why: This is the knot of the tie that has just been praised.}
      - text: In my version, the animals quietly disappeared, and an invitation to dinner took their place.
        shows: {groom’s reply: turned into an invitation, lies: being told}
        clues:
          - {words: the animals, why: These are the goats in his reply.}
      - text: To my horror, she accepted the invitation, so I had to spend a whole evening in a restaurant, turning insults into poetry.
        shows: {couple: at a restaurant, groom’s reply: accepted, lies: being told}
        clues:
          - {words: the invitation, why: "“An invitation” is now “the invitation”."}
      - text: After forty such evenings, they announced their engagement, and I was so ashamed of my lies that I stopped sleeping.
        shows: {couple: engaged, lies: a cause of shame}
        clues:
          - {words: forty such evenings, why: "“Such” means like the evening that has just been described."}
      - text: Yesterday, worn out by all those sleepless nights, I sat them both down and confessed what I had been doing.
        shows: {lies: confessed}
        clues:
          - {words: those sleepless nights, why: We have just heard that the speaker stopped sleeping.}
      - text: “We know,” said the bride. “We speak each other’s language perfectly.” I asked why, in that case, they had gone on insulting each other.
        shows: {lies: no secret to the couple, reason for the insults: asked for}
        clues:
          - {words: We know, why: This is her answer to the confession.}
      - text: "“To hear what you would invent,” said the groom. “We fell in love trying not to laugh.” So raise your glasses: to bad translation!"
        shows: {lies: no secret to the couple, reason for the insults: given}
        clues:
          - {words: To hear what you would invent, why: This answers the question of why they went on.}
          - {words: raise your glasses, why: A wedding speech ends with a toast.}
debrief:
  - {up_to: 0, text: Every sentence is in its place! Now choose a story and tell it without the cards.}
  - {up_to: 3, text: "Very good reading. Which little word helped you most?"}
  - {up_to: 8, text: "A few sentences got lost. Look at the underlined words: who or what does each one point to?"}
  - {up_to: 18, text: "You wrote some new stories today! Read ours aloud, watch words like “the”, “it” and “that”, and try again."}
