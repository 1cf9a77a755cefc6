# What anybody says to a typed line that gives no move, where the story has no words of its own.

fallbacks:
  unknown:
    - when: misses <= 1
      say: ["Sorry, what do you mean?", "I don't follow.", "You've lost me.", "What was that?"]
    - when: misses == 2
      say: ["I still don't follow. Can you put it more simply?", "Try it in fewer words.", "No, I didn't get that either."]
    - when: misses >= 3
      say: ["Never mind. Let's get on.", "Let's leave that for now.", "Well, anyway. Where were we?"]
  untimely:
    - when: misses <= 2
      say: ["This isn't the moment for that.", "I see what you mean, but not now.", "That won't do just now."]
    - when: misses >= 3
      say: ["Not now. Let's get on.", "Leave that for the moment. Where were we?"]
  torn:
    - 'Do you mean "{one}" or "{other}"?'
    - 'I can take that two ways: "{one}" or "{other}". Which is it?'
  vague:
    - when: choices <= 2
      say: ["Do you mean {one} or {other}?", "Which is it, {one} or {other}?"]
    - when: choices > 2
      say: ["Do you mean {one}, or {other}, or one of the rest?", "That could be {one}, or {other}, among others. Which is it?"]
