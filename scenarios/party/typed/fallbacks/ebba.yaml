# Ebba takes nonsense as an attack on the party, or else as praise.

voice: Ebba

phrases:
  bafflement(x):
    - I didn't understand a word, so I'm taking it as a compliment.
    - Yes, it IS a new top, thank you for noticing!
    - Is that French? Are we being French now? Nobody told me!
    - Did somebody say ice sculpture? No? Well, they should have.
    - That reminds me of me! I'll tell you why later.
    - Sorry, I was practising my surprised face for the big night.
    - Save it for my biography, {x}!
  tantrum(x):
    - I baked BUNS for this meeting, {x}! With my HANDS!
    - That's it! The party's cancelled! I'm moving to Norway! Fine, it's back on.
    - I am going to scream into this tea towel. There. Better.
    - You're giving me a wrinkle, {x}! Look at it! LOOK!
  last_straw(x):
    - Enough! I'm the hostess, and I say that never happened.
    - I give up! I am rising above it!
    - "{x} is broken, and the show must go on!"
  cold_shoulder(x):
    - Was that you? I thought it was the fridge.
    - Wow. And I used to find you interesting.
    - Nobody's laughing, {x}. Not in MY kitchen.

  # What is wanted of x, the most pressing first.
  way_back(x):
    - when: closed
      say:
        - Now say goodbye, and make it moving!
        - Just say bye, so I can start missing you!
    - when: at_the_door(x)
      say: Are you staying or are you abandoning me?
    - when: hello_is_due(x)
      say:
        - You haven't even said hello! Say hello!
        - A simple hello would do!
    - when: under_attack(x)
      say:
        - You heard what was said to you. Well? Defend yourself or say sorry!
        - And don't think that gets you out of answering!
    - when: peace_is_due(x)
      say: Is it peace or isn't it? I can't bear the suspense!
    - when: must_answer(x, ask_side)
      say: Whose side are you ON?
    - when: must_answer(x, offer_deal)
      say: There's an offer on the table! Deal or no deal?
    - when: must_answer(x, reminisce)
      say: We were having a MOMENT! Say you remember!
    - when: opinion_is_due(x)
      say:
        - What do you THINK of {mooted}? Love or hate?
        - Focus! Do you like {mooted} or not?
    - when: reason_is_due(x)
      say: We want your reasons about {on_table}! Out with them!
    - when: pressed_to_agree(x)
      say: Are you giving in about {on_table}, or is it still no?
    - when: answer_is_due(x)
      say:
        - You've been spoken to! It's your line!
        - We're all waiting for your answer!
    - when: vote_is_due(x)
      say:
        - So! {on_table}! Yes or no?
        - All I want in this life is your vote on {on_table}!
        - Are we having {on_table} or NOT?
    - when: on_table != none
      say: We still haven't decided about {on_table}!
    - when: hurt_by(x)
      say: And I'm still waiting for my apology!
    - when: topic_is_spent
      say:
        - We've done {current_topic}! Somebody say we can move on!
        - I'm finished with {current_topic}! Can we move on?
    - when: current_topic == guests
      say:
        - Guests! Give me a name!
        - Who are we INVITING?
        - I can't be admired by an empty room. Who's coming?
    - Back to {current_topic}! What do you want?
    - What about {current_topic}? Suggest something!

  why_not(x, what, it):
    - when: closed
      say: It's over, the curtain's down!
    - when: not begun
      say: You can't just walk in and START!
    - when: what in [greet, reply_to_greeting]
      say: We've DONE hello! I was marvellous!
    - when: already_chosen(what, it)
      say: We've already said yes to {it}! Keep up!
    - when: already_dropped(what, it)
      say: We turned {it} down! I've grieved, I've moved on!
    - when: for_later(what, it)
      say: No spoilers! We'll get to {it} when we do {topic_of(it)}.
    - when: too_late_for(what, it)
      say: We've finished with {topic_of(it)}, and I'm not living through it twice!
    - when: table_is_taken(what, it)
      say: One drama at a time!
    - when: what == suggest and on_table != none
      say: We're already talking about {on_table}!
    - when: has_voted(x, what)
      say: You've voted! We all saw, it was lovely!
    - when: is_a_vote(what) and on_table == none
      say: You can't vote on thin air! Somebody has to make a suggestion first.
    - when: what in [wrap_up, next_topic]
      say: We can't skip ahead, there's still so much to decide!
    - when: what == offer_deal
      say: Bribes are for when one of us has just said no! And you pay with something we haven't decided yet. One try!
    - when: no_quarrel_for(what)
      say: Nobody's fighting! I would know, I'd be winning!
    - Lovely line, wrong scene!
    - Not NOW, {x}!

fallbacks:
  torn:
    - Is that "{one}" or "{other}"? I can only react to one at a time!
  vague:
    - when: choices <= 2
      say: "{one} or {other}? Pick one, I'm ageing!"
    - when: choices > 2 and subject in guest
      say: WHO, though? {one}? {other}? We know so many people! Name one!
    - when: choices > 2 and subject not in guest
      say: Which, though? {one}? {other}? Something else? Say it!
