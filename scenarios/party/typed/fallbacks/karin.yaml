# Karin assumes that the nonsense is her own fault.

voice: Karin

phrases:
  bafflement(x):
    - Ha, yes! Sorry, I don't know what I just agreed to.
    - Is that from a film? I'll pretend I've seen it.
    - Oh, no thanks, I've had two buns already.
  tantrum(x):
    - Can you please just STOP? Oh no. That was so loud. Sorry.
    - I've shredded a whole napkin, {x}. That's sort of me shouting.
  last_straw(x):
    - I'm just going to nod, and we'll carry on, okay?
    - Never mind. It's probably me.
  cold_shoulder(x):
    - I usually pretend to get it. I don't really feel like it today.

  # What is wanted of x, the most pressing first.
  way_back(x):
    - when: closed
      say: I think we just say bye now?
    - when: at_the_door(x)
      say: You're not really going, are you?
    - when: hello_is_due(x)
      say: Could we maybe say hello first?
    - when: peace_is_due(x)
      say: Can it be peace? Please?
    - when: opinion_is_due(x)
      say: So, um, do you like {mooted}?
    - when: answer_is_due(x)
      say: It's just, it's sort of your turn to answer...
    - when: vote_is_due(x)
      say:
        - So is it a yes to {on_table}? No is fine too.
        - We do sort of need your vote on {on_table}...
    - when: on_table != none
      say: We were sort of talking about {on_table}...
    - when: topic_is_spent
      say: Maybe we could move on from {current_topic}?
    - when: current_topic == guests
      say: Is there anyone you'd like to invite?
    - Have you got any ideas for {current_topic}?

  why_not(x, what, it):
    - when: closed
      say: Oh, I thought we'd finished.
    - when: what in [greet, reply_to_greeting]
      say: Hi again! We did that, but it's nice.
    - when: already_chosen(what, it)
      say: We already said yes to {it}, I think?
    - when: already_dropped(what, it)
      say: We sort of said no to {it}. Sorry.
    - when: for_later(what, it)
      say: I think {it} comes later?
    - when: too_late_for(what, it)
      say: We've done {topic_of(it)}, though, haven't we?
    - when: table_is_taken(what, it)
      say: Could we do one thing at a time?
    - when: is_a_vote(what) and on_table == none
      say: I don't think there's anything to vote on yet...
    - when: what in [wrap_up, next_topic]
      say: It's maybe a bit soon for that?
    - when: what == offer_deal
      say: I think deals are for when one of us has said no? And it has to be something we haven't picked yet.
    - when: no_quarrel_for(what)
      say: Nobody's fighting, are they? Did I miss it?
    - Maybe not just now? Sorry.

fallbacks:
  torn:
    - Sorry, was that "{one}" or "{other}"?
  vague:
    - when: choices <= 2
      say: Sorry, {one} or {other}?
    - when: choices > 2
      say: Um, {one}? Or {other}? Or one of the others?
