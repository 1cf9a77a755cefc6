# What the Visitor says, and the labels of a player's menu.

lines:
  step_up:
    - when: attempts > 0
      say: ["Let me try that again.", "Once more. I think I have it now.", "Yes. Properly, this time."]
    - when: taught or shown
      say: ["I think I have it. I'm ready.", "All right. My turn.", "I'd be honoured."]
    - say: ["Of course. How hard can it be?", "Yes, yes. Give it here.", "I expect I'll pick it up as I go."]
  hang_back:
    - May I watch somebody else first? I'd like to get it right.
    - Would one of you show me?
    - After you. I learn best by looking.
  ask_how:
    - "{whom}, what am I meant to do?"
    - "Before I do: {whom}, how does it go?"
    - "{whom}, would you talk me through it?"
  scoff:
    - when: episode == meal
      say: There's a rock the size of a mountain coming, and you want me to have soup?
    - {when: episode == recycling, say: "I didn't cross half the sky to sort your rubbish."}
    - I have no time for gardening. Nor have you.
  shrug_off:
    - Well, how was I to know?
    - It seems a lot of fuss about nothing.
    - Can we get on?
    - I have bigger things to worry about.
    - You do have a lot of rules.
    - I'm not doing that.
  answer:
    - {when: episode == meal, say: "It's mostly suit. I'm a good deal smaller inside, and more nervous."}
    - when: episode == recycling
      say: We put our broken things in a hole and try not to think about them. Your way is better.
    - I was grown by two people in a small flat. I think about them every day.
  snub: ["Not now. Go and play.", "Do you ever stop talking?", "Go away. The grown-ups are busy."]
  donate: My torch is dead, Kesk. Could you make something of it?
  move_on:
    - when: episode == meal
      say:
        - Now, about the meteorite. Where do we go next?
        - Is there somebody I can talk to about the sky?
    - when: episode == recycling
      say: ["The day's getting on. What's next?", "Is there more to see before the council?"]
    - say: ["The sun is going down. Will you take me to the council?", "It's nearly dark. I'm ready."]
  plead:
    - when: slips > 0
      say: I've made mistakes today. Please don't let the forest pay for them. I can't do this without you.
    - My ship can't turn that stone, and your forest can. I'm only a guest here, but I'm asking.
  demand:
    - You can sing, or you can be flattened. I don't see what there is to discuss.
    - I've played your games all day. Now do as I say.

phrases:
  gesture_label(token):
    - {when: token == handshake, say: shake hands}
    - "{token}"
  amends_label(token):
    - {when: token == kneel, say: kneel down}
    - thump your chest
  move_label(how):
    - {when: how == drink, say: drink every drop}
    - {when: how == spill, say: spill a drop}
    - {when: how == pass, say: pass it on}
    - {when: how == upend, say: put it on your head}
    - {when: how == snap, say: snap it in two}
    - {when: how == thank, say: thank it}
    - {when: how == bury, say: bury it}
    - {when: how == pocket, say: keep a piece}
    - {when: how == warm, say: breathe on it}
    - {when: how == christen, say: give it a name}
    - {when: how == fling, say: throw it}
    - tuck it in with the others
  remedy_label(how):
    - {when: how == sing, say: sing to it}
    - "{how} it"
