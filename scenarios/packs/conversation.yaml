# The frame of a conversation: hello, goodbye, and what to do about a player who falls silent.

import: english/conversation

kinds:
  manner: [warm, insulting]

facts:
  begun: boolean
  closed: boolean # The business is done, and only goodbyes are left.
  said_goodbye(who): boolean
  excused(who): boolean # The others have said that they will go on without her.

definitions:
  talking: begun and not closed
  at_ease: not any(owes(x) for x in present)
  all_gone: closed and all(said_goodbye(x) or away(x) for x in present)
  # How she speaks to x. The social pack replaces this.
  tone(x): plain
  tone_to_all: tone(best(chance(x) for x in others))

actions:
  greet:
    label: Say hello
    manners: [warm, insulting]
    when: not begun
    effects: begun
    obliges: {replies: reply_to_greeting, within: 4}
  reply_to_greeting:
    label: Say hello back
    manners: [warm, insulting]
    only_in_reply: true
  goodbye:
    label: Say goodbye and leave
    manners: [warm, insulting]
    when: begun and not said_goodbye(actor) and not (closed and owes(actor))
    effects: [closed, said_goodbye(actor)]
    obliges: {replies: reply_to_goodbye, within: 20}
  reply_to_goodbye:
    label: Say goodbye
    manners: [warm, insulting]
    only_in_reply: true
    when: not said_goodbye(actor)
    effects: said_goodbye(actor)
  prompt:
    label: Get an answer out of {to}
    with: {to: cast}
    when: idle(to) > 0 and owes(to)
  carry_on:
    label: Go on without {to}
    with: {to: cast}
    when: away(to) and talking and not excused(to)
    effects: excused(to)

motives:
  open the talk:
    when: not begun
    do: greet
    manner: tone_to_all
    urge: 0.4 + 0.3 * chance()
  return a greeting:
    answering: greet
    do: reply_to_greeting
    manner: tone(actor)
  take leave:
    when: closed and at_ease
    do: goodbye
    manner: tone_to_all
    urge: 0.5 + 0.2 * chance()
  return a goodbye:
    answering: goodbye
    do: reply_to_goodbye
    manner: tone(actor)
  prompt a silent player:
    for: x in others if idle(x) > 0
    when: last.action != prompt
    do: prompt(x)
    urge: 1
  give up on a silent player:
    for: x in others if away(x)
    do: carry_on(x)
    urge: 1

lines:
  greet: [Hello., "Hello, everyone."]
  reply_to_greeting: [Hello., Hi.]
  goodbye: [I have to go. Goodbye.]
  reply_to_goodbye: [Goodbye., See you.]
  prompt: ["{to}? We're waiting.", "Well, {to}?"]
  carry_on: ["We'll go on without {to}, then."]
