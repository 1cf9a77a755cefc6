lines:
  go:
    - {voice: Teacher, narrate: "Mrs Adeyemi puts down her tea, and goes."}
    - {narrate: "Paul runs."}
  notice: ["You've been really quiet this week. What's up?", "You look awful. Is something going on?"]
  promise: ["That's not on. From now on I'm sticking with you, okay?"]
  step_in: ["Pack it in, Luke. There's two of us now.", "Leave him alone, Luke. I saw that."]
  report: ["Miss! It's Luke, he's on at John again. He does it every day."]
  tell_off: ["Luke Harding. My office, now. And we shall be ringing home."]
  advise:
    - {when: way == fight_back, say: ["Stand up to him.", "Don't let him get away with it. Fight back."]}
    - {when: way == ignore_it, say: ["Ignore him. He wants to see you upset.", "Don't give him anything. Ignore it."]}
    - {when: way == tell_someone, say: ["You have to tell somebody.", "Don't keep it to yourself. Tell someone."]}
  comfort: ["It isn't your fault, John.", "I'm sorry. That was horrible.", "There's nothing wrong with you, you know."]
  praise: ["That was really brave.", "You were brilliant."]

shows:
  stop_it:
    balked: {narrate: "Paul takes half a step toward Luke, and thinks again."}
  pity:
    - {voice: Paul, narrate: "Paul gets down off the kerb."}
