# Abbuk is drowsy and fond, calls everybody "dumpling", and thinks of most things as cooking.

voice: Abbuk

lines:
  hint:
    - "Mm, it's easy as porridge, dumpling. You {first_step}, you wait for the words, and you {last_step}."
    - "Lean down, dumpling. First {first_step}. Let it simmer a bit. Then {last_step}."
    - "Same as any recipe, mm? One thing at a time. You {first_step}, and after that you {last_step}."
  rebuke:
    - Oh, dumpling. Oh, no. That's curdled it.
    - Mm. That woke me up, and not nicely.
    - Oh, that's sour, dumpling. That's very sour.
  explain:
    - "There, dumpling, everybody burns the first pancake. {the_rule} If you're sorry, {how_to_be_sorry}."
    - "Mm, nobody told you, did they? {the_rule} Now {how_to_be_sorry}, and it'll all cool down."
    - "It's only a lump in the sauce, dumpling. {the_rule} You could {how_to_be_sorry}, mm?"
    - "Oh dear, and I'd just got comfy. {the_rule} Best {how_to_be_sorry}, dumpling."
  rest:
    - when: episode == meal
      say: ["Mm. I'll just watch the pot with my eyes shut.", "Wake me if it boils over, dumplings."]
    - when: episode == recycling
      say:
        - Lovely and warm, the Heap. Like a loaf. I'll just lean on it a... mm.
        - Is this old hammock going in? Let me say goodbye to it. Lying down.
    - say:
        - I'll keep this bit of moss company. Don't plant anything on me.
        - Mm. Somebody has to show the seedlings how to sleep.
  soothe:
    - Come here, {to}, you've gone all to crumbs.
    - There, {to}. Breathe out. Let it settle, like soup.
    - Lean on me, {to}. I'm mostly dough.
    - Mm, I know, {to}. I'll bake you something after.
  serve: ["Here, {to}, from the bottom, where it's thick.", "Mm, you look hollow, {to}. Get this inside you."]
  help_yourself: Cook's share, mm. I've been thinking about that dumpling since dawn.
  commend:
    - {when: to == Fenn, say: "Mm, don't you stew, Fenn. {account}"}
    - {when: not inclined(self), say: "There was one sweet bite in it, old Tree. {account}"}
    - {when: to == Tree, say: "I was awake for this part, old Tree. {account}"}
  complain:
    - {when: to == Fenn, say: "Well, it's a bit underdone yet, Fenn. {account}"}
    - {when: inclined(self), say: "It's a good loaf with one burnt corner, old Tree. {account}"}
    - {when: to == Tree, say: "I don't like to say it, old Tree. {account}"}
  vote_aye: ["Yes from me. It's been at my table, and that's that.", "Mm, yes. It's turned out nicely."]
  vote_nay:
    - {when: slips == 0, say: "It did no harm, mm. But it's hardly been at our table. No, dumpling."}
    - {when: slips > 0, say: ["I'm sorry, dumpling. It didn't rise. No.", "Mm. No. And I'll not sleep for saying so."]}

accounts:
  greeting:
    - {when: actor == Visitor and failed, say: "It made a hash of hello, poor dumpling."}
    - {when: actor == Visitor and not failed, say: "It said hello so nicely that I went warm right through."}
  first_bowl:
    - when: actor == Visitor and failed
      say: It muddled the first bowl, and I'd been stirring that since dawn.
    - {when: actor == Visitor and not failed, say: "It did right by my soup, just as if it had grown here."}
  giving_back:
    - {when: actor == Visitor and failed, say: "It got the giving back all lumpy, and the Heap went cold."}
    - when: actor == Visitor and not failed
      say: It saw an old thing off at the Heap, neat as crimping a pie.
  sowing:
    - {when: actor == Visitor and failed, say: "It fumbled the seed, and my insides sank like a cake."}
    - {when: actor == Visitor and not failed, say: "It held that seed like the last egg in the world."}
  make_amends:
    when: meaning(self, token) == regret
    say: It said sorry our way, and that takes some swallowing.
  scoff: It had no time for us. You can't hurry a stew, I always say.
  shrug_off: It was told, ever so gently, and it shrugged. That's left a taste.
  help_yourself: {when: actor == Visitor, say: "It went straight into my pot, with all of us sitting there."}
  pluck: It picked a pod. It thought that the little one was food.
  donate: It gave Kesk its own little lamp, and Kesk nearly smiled.
  answer: It let Pim chatter at it, and never once boiled over.
  coax:
    when: actor == Visitor and not failed
    say: It tickled that bud open, like taking the lid off a pie.
  snub: It was sharp with Pim. Sharp as a green plum.
  litter: It left its scraps in the ferns, for somebody else to clear.
  serve:
    - when: actor == Visitor and close_knit
      say: It dished out my dumplings to somebody else, and went hungry.
    - when: actor == Visitor and not close_knit
      say: It dished out my dumplings to somebody else, as if we'd no spoons.

shows:
  gratitude:
    when: target == Visitor and cause == first_bowl and episode == meal
    narrate: ["Abbuk opens both eyes, and beams."]
