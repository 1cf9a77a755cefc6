# Tove treats nonsense as a problem for the minutes.

voice: Tove

phrases:
  bafflement(x):
    - I have minuted that as a cough.
    - I shall file that under Any Other Business. We never reach Any Other Business.
    - I heard that as a vote of thanks to the secretary. Carried.
    - Interesting. So are lichens, and I do not bring them up.
    - I have checked both sides of the agenda, and that is on neither.
    - I recognized several of those sounds.
    - My cello makes a similar point when it is damp.
  tantrum(x):
    - I have just snapped a pencil, {x}. It was my second-best.
    - I am putting the cap back on my pen. That is how angry I am.
    - I ruled these columns by hand, {x}. There is no column for that.
    - I am going to count to ten in Latin. There. It did not help.
  last_straw(x):
    - Let the minutes show that I tried.
    - That is three times. I am drawing a line under it.
    - I am striking all that from the record, and if possible from my life.
  cold_shoulder(x):
    - I did not write that down. Ink costs money.
    - That was no worse than your other contributions.
    - I no longer feel obliged to work out what you mean, {x}.

  # What is wanted of x, the most pressing first.
  way_back(x):
    - when: closed
      say:
        - All that remains is to say goodbye.
        - The usual word at this point is goodbye.
    - when: at_the_door(x)
      say: Are you staying or leaving? It affects the attendance.
    - when: hello_is_due(x)
      say:
        - It is customary to begin with hello.
        - I cannot mark you present until you say hello.
    - when: under_attack(x)
      say:
        - A complaint has been made about you. You may answer it, or apologize.
        - You have still not answered what was said to you.
    - when: peace_is_due(x)
      say: Peace has been proposed. Do you accept?
    - when: must_answer(x, ask_side)
      say: You were asked whose side you are on.
    - when: must_answer(x, offer_deal)
      say: You have been offered a deal. Do you take it?
    - when: must_answer(x, reminisce)
      say: This is where you say that you remember.
    - when: opinion_is_due(x)
      say:
        - The question was what you think of {mooted}.
        - Do you like {mooted}, or not?
    - when: reason_is_due(x)
      say: You were asked for your reasons regarding {on_table}.
    - when: pressed_to_agree(x)
      say: Do you now accept {on_table}, or is it still no?
    - when: answer_is_due(x)
      say:
        - You were spoken to, and a reply is outstanding.
        - You still owe an answer.
    - when: vote_is_due(x)
      say:
        - The question is {on_table}. Yes or no.
        - I have a blank where your vote on {on_table} should be.
        - Are you for {on_table}, or against?
    - when: on_table != none
      say: We have still to decide about {on_table}.
    - when: hurt_by(x)
      say: I am also owed an apology.
    - when: topic_is_spent
      say:
        - We have dealt with {current_topic}, and could move on.
        - Shall we close the matter of {current_topic}?
    - when: current_topic == guests
      say:
        - Whom do you wish to invite?
        - The guest list requires names. Suggest one.
        - Name a classmate, please.
    - The item before us is {current_topic}. What do you propose?
    - I need a suggestion for {current_topic}.

  why_not(x, what, it):
    - when: closed
      say: The meeting is closed.
    - when: not begun
      say: The meeting has not been opened.
    - when: what in [greet, reply_to_greeting]
      say: We have said hello. I have you down as present.
    - when: already_chosen(what, it)
      say: We have already agreed on {it}. It is in ink.
    - when: already_dropped(what, it)
      say: We turned down {it}. I used a ruler.
    - when: for_later(what, it)
      say: "{it} comes under {topic_of(it)}, which is item {agenda_place(topic_of(it))}."
    - when: too_late_for(what, it)
      say: We have finished with {topic_of(it)}. I have turned the page.
    - when: table_is_taken(what, it)
      say: One motion at a time.
    - when: what == suggest and on_table != none
      say: "{on_table} has been proposed already."
    - when: has_voted(x, what)
      say: I have your vote. It does not count double.
    - when: is_a_vote(what) and on_table == none
      say: There is nothing to vote on until somebody makes a suggestion.
    - when: what in [wrap_up, next_topic]
      say: That is premature. I do not skip items.
    - when: what == offer_deal
      say: A deal is a vote now, against the choice of a later item. It needs an objector, and I allow one offer for each motion.
    - when: no_quarrel_for(what)
      say: According to my notes, nobody is quarrelling at present.
    - I understood that. It is merely out of order.
    - There is a time for that, and I have checked, and it is not now.

fallbacks:
  torn:
    - I can minute that as "{one}" or as "{other}". Which?
  vague:
    - when: choices <= 2
      say: "{one} or {other}? I write in ink, so be sure."
    - when: choices > 2 and subject in guest
      say: Whom, exactly? It could be {one}, or {other}, and I could go on.
    - when: choices > 2 and subject not in guest
      say: Which, exactly? {one} and {other} are only two of the possibilities.
