# Pim is very young, and says everything at once.

voice: Pim

lines:
  quiz:
    - when: episode == meal
      say:
        - Is that your skin or does it come off? Does it come OFF? Can I have a go in it?
        - Why are you so long? Did somebody pull you? Did it hurt?
    - when: episode == recycling
      say:
        - Where do YOUR old things go? Have you got a Heap? Is it bigger than ours?
        - What do you do when things break? Do you cry? I cry! What do you do?
    - say:
        - Who grew you? Were you a good seed? I was a terrible seed!
        - What vine did you come off? Do you miss it? Does it miss YOU?
  caper:
    - when: episode == meal
      say:
        - Look! Look, I can balance three spoons! Are you looking?
        - Watch me do the stranger's walk! Watch, watch!
    - when: episode == recycling
      say:
        - I'm going to slide down the Heap! On a lid! Backwards!
        - Bet I can jump that basket! And that one! Both!
    - say:
        - I can go along the fence on my hands! Nearly! Look!
        - Who wants to see me swing on the beanpole? Everybody? Good!
  rebuke:
    - Oh no, oh no, you can't do THAT! Even I don't do that!
    - What did you do that for? What did you DO that for?
    - Uh-oh! Uh-oh! Kesk saw! Everybody saw!
  explain:
    - when: fault != theft
      say: "Ooh, I did that once! Twice! {the_rule} Quick, {how_to_be_sorry}, it always works for me!"
    - "I know this one, I know it! {the_rule} And now you {how_to_be_sorry}! Go on, go on!"
    - "You're in trouble and it isn't even me! {the_rule} Just {how_to_be_sorry}, quick!"
  serve: ["{to}! {to}! I got you the biggest one! I only licked it a bit!"]
  help_yourself: Mine, mine, that one's mine, I saw it first! Ow! Hot!
  commend:
    - {when: to == Fenn, say: "Fenn, Fenn, you missed EVERYTHING! {account}"}
    - {when: not inclined(self), say: "It wasn't ALL horrible! {account}"}
    - {when: to == Tree, say: "Me! Is it me? It's me! {account}"}
  complain:
    - {when: to == Fenn, say: "Fenn, you'll never guess, it was AWFUL! {account}"}
    - {when: inclined(self), say: "I like it, I do, only there was this one bit! {account}"}
    - {when: to == Tree, say: "Do I have to tell? I have to tell! {account}"}
  vote_aye: ["Yes! Yes yes yes! Does that count as four?", "Yes! Obviously! Can we keep it?"]
  vote_nay:
    - {when: slips == 0, say: "It wasn't even naughty! It just hardly joined IN! No!"}
    - {when: slips > 0, say: ["No! And I wanted to say yes, I wanted to all DAY!", "No! So there! Oh, I hate councils!"]}

accounts:
  greeting:
    - {when: actor == Visitor and failed, say: "It did hello all wrong, and hello's the EASY one!"}
    - {when: actor == Visitor and not failed, say: "It did hello! A real one! From all the way up there!"}
  first_bowl:
    - when: actor == Visitor and failed
      say: It got the bowl and it did the wrong thing and nobody even breathed!
    - when: actor == Visitor and not failed
      say: It did the whole first bowl, and it took me all SPRING to learn that!
  giving_back:
    - {when: actor == Visitor and failed, say: "It did the Heap wrong and Kesk went purple! Actually purple!"}
    - when: actor == Visitor and not failed
      say: It fed the Heap and the Heap burped and Kesk couldn't find ANYTHING wrong!
  sowing:
    - {when: actor == Visitor and failed, say: "It had a baby in its hand and it didn't know what to DO!"}
    - {when: actor == Visitor and not failed, say: "It planted somebody! I'm not going to be the littlest!"}
  make_amends: {when: "meaning(self, token) == regret", say: "It did a sorry, a huge one, the ground shook!"}
  answer: I asked it a question and it ANSWERED! Nobody ever answers!
  snub: I only asked one thing, or three, and it told me to go away!
  scoff: It said it hadn't got time! Out loud! To everybody!
  shrug_off: It wouldn't do a sorry! It just went like this with its shoulders!
  pluck: It picked somebody! They weren't even ripe!
  donate: It gave Kesk a stick that used to have a STAR in it!
  coax: {when: actor == Visitor and not failed, say: "It tickled the bud and the bud SNEEZED!"}
  litter: It threw a thing away! Just away! Where even IS away?
  help_yourself: {when: actor == Visitor, say: "It fed ITSELF! With its own hand!"}
  serve: {when: actor == Visitor, say: "It went round giving people dumplings! Nobody even asked it to!"}

shows:
  admiration:
    when: target == Visitor and cause in [first_bowl, giving_back, sowing] and part == free and chance() < 0.6
    narrate:
      - Pim runs twice round the Visitor's legs.
      - Pim bounces until its leaves rattle.
      - Pim tells a passing beetle all about it.
