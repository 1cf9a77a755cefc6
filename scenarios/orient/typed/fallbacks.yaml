# What the Sprytes make of a typed line that gives no move. The way back says what is awaited, and never
# how to do it properly, which the Visitor has to find out.

import: english

definitions:
  just_put(what): owes(Visitor) and any(m.action == what and not any(n.actor == Visitor and n.age <= m.age for n in recent) for m in recent)

phrases:
  puzzlement:
    - voice: Abbuk
      say:
        - Mm. That went in like a whole turnip, dumpling.
        - Is that something you eat? It sounds as if it needs soaking.
        - I must have nodded off in the middle of that, dumpling.
    - voice: Orrow
      say:
        - The wind also says many things, far-fallen one.
        - Three hundred winters, and that is a new noise.
        - I will think about that until autumn.
    - voice: Kesk
      say: ["Noise. One. Noted.", "No rule covers that. I have checked all ninety.", "Words received. Use found for none."]
    - voice: Pim
      say:
        - What's THAT mean? Is it rude? Can I say it?
        - It made the noise again! Is it hatching? Are you hatching?
        - Is that star talk? I don't know any star talk!
    - voice: Fenn
      say: ["Oh. Is that... was that a warning? Sorry.", "I don't... could it say that further from the seedlings?"]
    - {voice: Tree, say: "I KNOW THE SPEECH OF BEETLES, AND NOT THAT."}
  not_now:
    - {voice: Abbuk, say: ["That's not cooked yet, dumpling.", "Mm, wrong pot for that just now."]}
    - {voice: Orrow, say: ["That is a fruit out of its season.", "There is a weather for that, and it is not this."]}
    - {voice: Kesk, say: ["Understood. Out of order.", "Not now. There is a sequence."]}
    - {voice: Pim, say: ["Not NOW! Even I know that!", "That's the wrong bit! We're not on that bit!"]}
    - {voice: Fenn, say: ["Oh, not... not just now. Sorry.", "Please don't, it isn't... it isn't the time."]}
    - {voice: Tree, say: "THIS IS NOT THE HOUR FOR THAT."}
  giving_up:
    - {voice: Abbuk, say: "Never mind, dumpling. We'll leave it to soak."}
    - {voice: Orrow, say: "Let it lie where it fell. The day goes on."}
    - {voice: Kesk, say: "Third time. Enough. We proceed."}
    - {voice: Pim, say: "I think it's broken! Can we do the next thing?"}
    - {voice: Fenn, say: "Perhaps if we all just... carry on, it'll stop."}
    - {voice: Tree, say: "THE NIGHT DOES NOT WAIT. WE GO ON."}
  way_back:
    - {voice: Tree, when: owes(Visitor), say: "WHAT DO YOU ASK OF US?"}
    - {voice: Tree, say: "BE STILL, AND LISTEN."}
    - {when: facing(Visitor) != none and owes(Visitor), say: ["How do your people greet?", "A greeting comes first."]}
    - {when: holder == Visitor and owes(Visitor) and episode == meal, say: "You have the bowl. What will you do with it?"}
    - {when: holder == Visitor and owes(Visitor) and episode == recycling, say: "You have the old thing. What will you do with it?"}
    - {when: holder == Visitor and owes(Visitor), say: "You have the seed. What will you do with it?"}
    - {when: just_put(explain), say: "Are you sorry, or are you not?"}
    - {when: just_put(quiz), say: "There is a question waiting. Will you answer it?"}
    - {when: just_put(call_on), say: "What do you ask of the council?"}
    - {when: owes(Visitor) and part == waiting, say: ["Will you take part, or not?", "Will you step forward?"]}
    - {when: episode == council, say: "The council is sitting. Listen."}
    - {when: ritual != none, say: "Watch, now, or join in."}
    - {when: at_ease and episode == meal, say: "There is the pot. Or are you ready to go on?"}
    - {when: at_ease and episode == recycling and not disposed, say: "What will you do with that dead torch?"}
    - {when: at_ease and episode == gardening and not awake, say: "One bud is still shut. Can you coax it?"}
    - {when: at_ease, say: "Are you ready to go on?"}
    - Wait, and watch.

fallbacks:
  unknown:
    - {when: misses <= 2, say: "{puzzlement} {way_back}"}
    - &enough {when: misses >= 3, say: "{giving_up}"}
  untimely:
    - {when: misses <= 2, say: "{not_now} {way_back}"}
    - *enough
  torn:
    - {voice: Abbuk, say: "That's two soups in one bowl, dumpling. \"{one}\", or \"{other}\"?"}
    - {voice: Kesk, say: "Two meanings. One: \"{one}\". Two: \"{other}\". Choose."}
    - {voice: Pim, say: "Is it \"{one}\"? Or \"{other}\"? Which? Which?"}
    - {voice: Tree, say: "ONE BRANCH AT A TIME. \"{one}\", OR \"{other}\"?"}
    - "The path forks. Is it \"{one}\", or \"{other}\"?"
  # With many to choose from, naming two would look like a hint.
  vague:
    - {when: choices <= 2, say: ["{one}, or {other}? Which?", "Do you mean {one}, or {other}?"]}
    - {voice: Abbuk, when: choices > 2, say: "Mm, but how, dumpling? There's more than one recipe."}
    - {voice: Kesk, when: choices > 2, say: "Possibilities: {choices}. Specify."}
    - {voice: Pim, when: choices > 2, say: "But how? There's LOTS of ways! Which one?"}
    - {when: choices > 2, say: "That could be many things. Which do you mean?"}
