voice: John

lines:
  approach:
    narrate: ["John goes over, keeping his eyes down.", "John edges toward it."]
  pick_up:
    - {when: what == books, narrate: "John kneels and gathers up his books. One has a footprint on it."}
    - {when: what == bag, narrate: "John crouches and scoops his things back into the bag."}
    - {narrate: "John bends down for the dragon, and tries to smooth it out."}
  put_back: {narrate: "John starts to get up, with his arms full."}
  hand_over: ["I wasn't hungry anyway.", "Here. Just take them."]
  cry:
    narrate: ["John tries very hard not to cry, and cries.", "John's chin goes, and then the rest of his face.", "The tears come before John can stop them."]
  stand_up:
    - {when: "successes(self, fight_back) > 0", say: ["Not again, Luke. I meant it last time.", "Are we really doing this again? Go away."]}
    - say: ["No. Stop it, Luke. I mean it.", "Leave me alone! I've never done anything to you!"]
  shove_back: {narrate: "John shuts his eyes and shoves Luke in the chest."}
  blank:
    narrate: ["John counts the nines in his head, and does not look up.", "John carries on as if there were nobody there."]
  hold_out:
    narrate: ["Seventy-two. Eighty-one. John's ears are scarlet, but nothing else moves.", "John yawns. It is not a real yawn, but it is a good one."]
  crack: ["Shut up! Just shut UP!", "That's not true! It isn't!"]
  confide: ["It's Luke. It's every day, Paul. He said he'd get me if I told."]
  put_off: ["Nothing. I'm just tired.", "I fell over. It's fine."]
  thank: ["Thanks, {to}. Really.", "Thanks."]
  ask_advice:
    - {when: "feels(self, pride) and shown_up(Luke)", say: ["Did you see? He just went! But he'll be back. What do I do then?", "That's twice he's walked off. What should I do next time?"]}
    - {when: shown_up(Luke), say: "I wasn't on my own this time. What should I do if he tries again?"}
    - {when: "played(talk) == 1", say: "You saw, didn't you? He does it every day. What should I do?"}
    - {when: resolved(self) != none, say: ["I did try. You saw me try. What am I supposed to do now?", "It didn't work. What now?"]}
    - say: ["It happened again. Please say something. What should I do?", "I don't want to come in on Monday. What can I do?"]
  agree:
    - {when: lesson(way) > 0, say: ["It did work last time. Okay. I'll do it again.", "Same again, then. I think I can."]}
    - {when: way == fight_back, say: "I've never tried that. He's so big. But... okay. Next time I'll stand up to him."}
    - {when: way == ignore_it, say: "Just pretend he isn't there? I can try. I'll do my times tables."}
    - {when: way == tell_someone, say: "He said not to. But Paul wouldn't laugh, I don't think. Okay."}
  refuse:
    - {when: way == fight_back, say: ["No. I tried that, and he hit me. Think of something else.", "I've still got the bruise. No."]}
    - {when: way == ignore_it, say: ["I tried. He just keeps on until I can't. Think of something else.", "I can't. You saw."]}
    - "I tried that. It was no good."
  take_heart:
    - {when: last.action == praise, say: ["My knees were shaking the whole time.", "I did, didn't I?"]}
    - say: ["Thanks. It helps, a bit.", "I know. It just doesn't feel like it.", "I'm glad you're here."]

shows:
  fight_back:
    daunted:
      narrate:
        - John's fists close under the edge of his sleeves. He looks at the size of Luke, and they open again.
        - John thinks of something to say back. It stays behind his teeth.
        - For a second John nearly does something. Then he thinks about how it would hurt.
    braved: {narrate: ["John's heart is going so hard that he can hear it.", "John is frightened, and takes a breath anyway."]}
  tell_someone:
    daunted: {narrate: "It is on the tip of John's tongue. Then he hears Luke's voice again."}
  distress:
    - {when: cause == threaten, narrate: ["John nods, very small.", "John says nothing. He believes it."]}
    - {when: cause == scatter, narrate: ["John's face goes hot.", "John flinches at the noise."]}
  joy:
    - {when: "cause in [back_off, lose_interest]", narrate: ["John stares. He had not planned for it to work.", "John lets out a long breath."]}
