# What John says to a typed line that gives no move. Nobody else can hear his friend, so every wording is his,
# and in company he whispers.

import: english

definitions:
  in_private: episode == talk

phrases:
  way_back:
    - {when: parting, say: "I'd better get back to class."}
    - {when: settled, say: ["I know what I'm going to try, anyway. Shall we say bye?", "I've got my plan. Wish me luck before the bell goes."]}
    - {when: refused != none, say: ["Is there something else I could try?", "What else could I do about Luke?"]}
    - What should I do about Luke?
    - Do I stand up to him, or ignore him, or tell somebody?
    - Just tell me what you'd do, if it was you.
  nothing:
    - {when: self == John, say: Hm.}
  puzzled:
    - I don't know what that means.
    - Is that a joke? I'm not very good at jokes today.
    - Sorry, I wasn't listening. I thought I heard him in the corridor.
    - You do say funny things.
    - Maybe we can talk about that when all this is over.
  upset:
    - Please don't muck about. You're the only one I can talk to.
    - Now you're not making sense either.
    - Stop it. I get enough of feeling stupid.
  whisper:
    - Shh. Not now. They'll see me talking to nobody.
    - I can't talk here. Tell me in the library.
    - Just stay close. We'll talk after.
  why_not(what, it):
    - {when: parting, say: "We've said bye now."}
    - {when: not asked_for_advice, say: "Wait, let me tell you what happened first."}
    - {when: "settled and what in [advise, coax]", say: "Don't, you'll muddle me."}
    - {when: "what in [advise, coax] and coaxed and refused != none and it in [refused, none]", say: "You've asked me twice, and I still can't."}
    - {when: what == advise and it in way and suggested(it), say: "You said that already."}
    - {when: what == coax and refused == none, say: "I haven't said no to anything."}
    - {when: what == ask_how and asked_how, say: "I told you how I feel. It hasn't changed."}
    - {when: what == ask_how, say: "I'd rather not think about how I feel."}
    - {when: "what in [comfort, praise] and comforted", say: "Thanks. You've been nice already, and I'll cry if you do it again."}
    - {when: what == praise, say: "I wasn't brave, though. I didn't do anything."}
    - {when: what == comfort, say: "I'm all right, actually. It went better today."}
    - Not just now.

fallbacks:
  unknown:
    - &in_company {voice: John, when: not in_private, say: "{whisper}"}
    - {voice: John, when: in_private and misses <= 1, say: "{puzzled} {way_back}"}
    - {voice: John, when: in_private and misses == 2, say: "{upset} {way_back}"}
    - {voice: John, when: in_private and misses >= 3, say: ["Never mind. It's nice just having you here.", "It's okay. I don't know what to say either."]}
    # Without words of their own here, the others would use the stock ones.
    - &deaf {when: self != John, say: "{nothing}"}
  untimely:
    - *in_company
    - {voice: John, when: in_private, say: "{why_not(move, subject)} {way_back}"}
    - *deaf
  torn:
    - *in_company
    - {voice: John, when: in_private, say: "That's two things, and my head's full. Which one: \"{one}\" or \"{other}\"?"}
    - *deaf
  vague:
    - *in_company
    - {voice: John, when: in_private and choices <= 2, say: "Which, though? {one}, or {other}?"}
    - {voice: John, when: in_private and choices > 2, say: "But what, exactly? Stand up to him, or ignore him, or tell somebody?"}
    - *deaf
