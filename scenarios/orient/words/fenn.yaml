# Fenn is frightened of most things, apologises for it, and seldom gets to the end of a sentence.

voice: Fenn

lines:
  inquire:
    - >-
      Oh. Oh, it's... very large, isn't it? Sorry. I've been here all day, I don't... is it safe? What has
      it done?
    - Sorry, could it stop there? Just... there. Only nobody's told me anything, and... what is it like?
  let_in:
    - >-
      Well, that's not so... come in, then. Sorry. And I'll tell you, so it's safe: you {first_step}, and
      then... then you {last_step}.
    - >-
      Oh. That's... that's better than I thought. You can come close. It's only, you {first_step}, and after
      the words you... you {last_step}.
  keep_back:
    - when: any(m.source != none and m.failed for m in memories)
      say: >-
        I don't... no. Sorry. Not after what I've heard. Behind the string, please, and... and keep your
        feet still.
    - >-
      Oh dear. I think I'll just... put baskets over the little ones. Could you stand further... further.
      Sorry.
  invite:
    - {when: attempts > 0, say: "It's still alive, I think, so... once more? Gently? Please?"}
    - {when: shown, say: "So that's... that's how. Do you think you could...?"}
    - {when: welcomed, say: "There's one seed left to sow, and I thought perhaps... would you like to?"}
    - A guest has to sow one. It's the custom, I didn't... I wish it weren't. Will you?
  intone: "{the_words} There. That's... that's the words."
  rebuke:
    - {when: fault == theft, say: "No! That's somebody! That's... oh, give it here, give it here..."}
    - say:
        - Don't! Sorry. But don't, you'll... oh, I knew this would happen.
        - Oh, how could you? They can hear, you know, they're only...
  fret:
    - Was that a slug? It looked like... no. Sorry. It's a leaf. Unless it's under the leaf.
    - That star's bigger than it was at noon. Isn't it? I've put up an extra shade, but...
    - It's going to freeze. I know it's summer, I just... I'll get the blankets.
  tally:
    - Thirty-eight, thirty-nine... oh no. Oh, I'm standing in front of it. Sorry.
    - I'll just count them again. In case any have... in case.
  coax:
    - when: how == sing
      say: This bud won't open, and it's days late. Perhaps a song...? La. La, la. Sorry.
    - {when: how == water, say: "Is it thirst, little bud? Is that why you won't...? Just a drop, then."}
    - {when: how == shade, say: "Maybe the sun's too much for this bud. If I hold a leaf over it, so..."}
    - {when: how == tickle, say: "It's silly, but if I tickled the bud, just... just under the chin..."}
  commend:
    - when: tale.source != none
      say: I wasn't there, sorry, I only had it from {tale.source}, but... {account}
    - "And I did see this myself, so... {account}"
  complain:
    - {when: tale.source != none, say: "I didn't see it, it was {tale.source} who told me, but... {account}"}
    - "And, sorry, but I saw this myself. {account}"
  vote_aye:
    - {when: "trusts(self, Visitor) < needed(self)", say: "I'm not sure, I... but if Orrow thinks so. Yes."}
    - say: ["I think... yes. Sorry. Yes.", "For the little ones, then... yes."]
  vote_nay:
    - {when: slips == 0, say: "It hasn't done anything wrong, only... I hardly know it. Sorry. No."}
    - {when: slips > 0, say: ["I can't. I'm sorry, I just... no.", "Not with the seedlings to think of. Sorry. No."]}

accounts:
  greeting:
    - {when: actor == Visitor and failed, say: "It couldn't even say hello, not... not properly."}
    - when: actor == Visitor and not failed
      say: It said hello properly, and didn't... didn't tread on anyone.
  first_bowl:
    - {when: actor == Visitor and failed, say: "It spoiled the first bowl, and if it can't manage soup..."}
    - when: actor == Visitor and not failed
      say: It was careful with the first bowl. And they do break so, bowls...
  giving_back:
    - when: actor == Visitor and failed
      say: Something went wrong at the Heap. I couldn't listen to all of it.
    - when: actor == Visitor and not failed
      say: It did the giving back, all of it, and nothing... nothing went wrong.
  sowing:
    - {when: actor == Visitor and failed, say: "I gave it a seed, and it... I still feel sick."}
    - when: actor == Visitor and not failed
      say: I gave it a seed, and its hands shook. Like mine. And it did it right.
  make_amends: {when: "meaning(self, token) == regret", say: "It said sorry. I know how... how that feels."}
  coax: {when: actor == Visitor and not failed, say: "It woke my bud. I'd tried for days, and it just..."}
  scoff: It said it had no time for us, and... and quite loudly.
  pluck: It picked one. I've tied it back on, but I don't... I don't know yet.
  donate: It gave up its own lamp. To Kesk. I wouldn't... I wouldn't dare.
  answer: It was patient with Pim. So perhaps with seedlings...
  snub: It snapped at Pim, and Pim's only just... only just been picked.
  litter: It threw something in the ferns. There are things living in the...
  help_yourself: {when: actor == Visitor, say: "It just took. From the pot. And if it takes dumplings..."}
  shrug_off: It wasn't even sorry. I can't imagine not... not being sorry.
  serve: {when: actor == Visitor, say: "It gave somebody a dumpling, just... just like that."}

shows:
  distress:
    when: actor == Visitor and cause in [sowing, pluck, scoff]
    narrate: ["Fenn pulls its ears down over its eyes.", "Fenn has gone the colour of a mushroom."]
  gratitude:
    when: target == Visitor and cause == sowing and episode == gardening
    narrate: ["Fenn breathes out, for what may be the first time today."]
