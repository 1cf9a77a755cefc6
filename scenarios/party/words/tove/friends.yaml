# Tove gossiping, bargaining, taking sides and making peace, and what comes of it.

voice: Tove

phrases:
  rumour_text(r):
    - when: r == niklas_rumour
      say: Niklas accepts every invitation, and then goes to whichever party has the best food. He has done it four times.
    - when: r == saga_rumour
      say: Saga photographs the insides of people's bathroom cabinets. There is an album.
    - when: r == linnea_rumour
      say: It was Linnea who got the Friday test cancelled. She found a rule from 1974.
    - when: r == karin_on_ebba
      say: Karin told me that when you are off school, it is like when the fridge stops humming.
    - when: r == ebba_on_karin
      say: Ebba reads your messages aloud to Saga. She does the voice.

lines:
  gossip:
    - when: is_tale(rumour)
      say:
        - There is something that you are entitled to know, {to}. {rumour_text(rumour)}
        - I have been keeping this out of the minutes, {to}. {rumour_text(rumour)}
    - when: not is_tale(rumour)
      say:
        - "{anyway} I do not gossip, {to}. This is information. {rumour_text(rumour)}"
        - "{anyway} I have this from two independent sources, {to}. {rumour_text(rumour)}"
  reply_to_gossip:
    - when: is_tale(rumour) and reception == believe
      say:
        - I see. I notice that {rumour_about(rumour)} is not denying it.
        - Thank you. That explains several things, {rumour_about(rumour)}. I wish that it did not.
    - when: is_tale(rumour) and reception == scold
      say: That was said to you in private, {to}. It tells me more about you than about {rumour_about(rumour)}.
    - when: not is_tale(rumour) and reception == believe and slant(rumour) < 0
      say:
        - That is disturbing. I am moving {rumour_about(rumour)} to another column.
        - I did not know that. I shall amend my file on {rumour_about(rumour)}.
    - when: not is_tale(rumour) and reception == scold and slant(rumour) < 0
      say: That is hearsay, {to}, and {rumour_about(rumour)} is not here to answer it. I am not writing it down.
    - when: not is_tale(rumour) and reception == believe and slant(rumour) > 0
      say: That is to {rumour_about(rumour)}'s credit. I am revising my estimate upward.
    - when: not is_tale(rumour) and reception == scold and slant(rumour) > 0
      say: That does not sound like {rumour_about(rumour)}. I should want to see a source.
  offer_deal:
    - when: vote(actor) != against
      say:
        - I propose an exchange, {to}. You vote for {option}, and you may choose {topic}.
        - I am prepared to pay for {option}, {to}. You would have sole charge of {topic}.
    - when: vote(actor) == against and just_did(insist)
      say: There is, however, a price. You may have {option}, {to}, if I choose {topic}.
    - when: vote(actor) == against
      say: I can offer terms, {to}. You may have {option} if I choose {topic}.
  accept_deal:
    - when: actor == proposer
      say: Agreed. I get {option}, and you choose {topic}. I am putting it in writing.
    - when: actor != proposer
      say:
        - Those are fair terms. Yes to {option}, and I choose {topic}. Initial here, please.
        - I can be reasonable, at that price. Yes to {option}, and I choose {topic}.
  refuse_deal:
    - I do not trade votes, {to}. Not at that rate.
    - I have done the sum, {to}, and I come out behind. No.
  call_in:
    - when: just_did(next_topic)
      say: And that one is mine, {to}, under our agreement.
    - I refer you to page two, {to}. You had {promised_for(topic)}, and I was promised {topic}.
    - One moment. Under our agreement, {to}, I choose {topic}.
  keep_promise:
    - when: called_in(topic)
      say:
        - That is correct. I keep my word, {to}. Choose.
        - So it says in my notes. The choice is yours, {to}.
    - when: not called_in(topic)
      say: I owe you {topic}, {to}. I dislike being in debt. Choose.
  break_promise:
    - when: grievance(self, to) in option
      say: I promised you {topic} before the business of {grievance(self, to)}, {to}. The agreement is void.
    - I did promise you {topic}, {to}. That agreement assumed good behaviour. It is void.
  ask_side:
    - "{to}, you are a witness. Are you with me, or with {opponent}?"
    - I should like to know where you stand, {to}. There are two sides, and no middle.
  take_side:
    - when: last.action == ask_side and last.actor == loser
      say: Since you ask, {loser}, I agree with {friend}. You should not ask questions without checking the answer.
    - I have heard both parties, and I find for {friend}. I am sorry, {loser}.
    - "{friend} is in the right, {loser}. It is not even close."
  stay_neutral:
    - I abstain. You are both wrong, in interestingly different ways.
    - I only take the minutes, {to}.
  make_peace:
    - when: pleas(first) > 0 and pleas(second) > 0
      say: I am putting the motion again. {first}, {second}, please make it up. I do not often say please.
    - "{first}, {second}, you have been friends for two years and enemies for ten minutes. Statistically, this is noise. Please shake hands."
    - I cannot sit at two tables at lunch. I have looked into it. {first}, {second}, I am asking you to make it up.
  shake_hands:
    - when: hand_out(opponent)
      say:
        - Yes. Friends, {opponent}. You may let go of my hand whenever you like. There is no hurry.
        - Agreed, {opponent}. I did not enjoy being right by myself.
    - when: not hand_out(opponent)
      say:
        - I am willing, if {opponent} is. This is my hand.
        - I should like a ceasefire, {opponent}. It takes two signatures.
  hold_out:
    - I appreciate the attempt, {peacemaker}. It is premature.
    - No. I would only be pretending, and I am bad at it.
  bring_up:
    - when: matter == backbiting
      say:
        - "I have looked for a kinder way to read that, {to}. There is none."
        - "So that is what you write about me, {to}. You have misspelt \"unbearable\"."
    - when: matter == tattling
      say: That was confidential, {to}. I said so at the time. You nodded.
    - when: matter == desertion
      say: So it is two against one, {to}. I had counted you in my column.
    - when: matter == promise
      say: We had an agreement, {to}. I kept my half. It is here, in ink.
    - when: matter == names
      say: "{flare(to)} I have not forgotten what you said to me, {to}. I did not need to write it down."
  brush_off:
    - when: matter == backbiting
      say:
        - "That was not addressed to you, {to}. It was, however, accurate."
    - when: matter == tattling
      say: I reported it accurately, {to}. The content was your responsibility.
    - when: matter == desertion
      say: I went by the evidence, {to}. Supply better evidence.
    - when: matter == promise
      say: Circumstances changed, {to}. You changed them.
    - when: matter == names
      say: It was a summary, {to}. I stand by it.
  apologize:
    - when: sorry_for(to) == none
      say: I should like to apologize, {to}, in case it is needed.
    - when: sorry_for(to) == tattling
      say: "{relent(to)} You told me that in confidence, {to}. It was accurate, and I should have kept it. I am sorry."
    - when: sorry_for(to) == backbiting and not (just_heard_a_tale and rumour_about(last.rumour) == self)
      say: "{relent(to)} What you heard about me is true, {to}. I did that behind your back, and it was unkind. I am sorry."
    - when: sorry_for(to) == backbiting
      say: It is true, {to}. It was unkind, and I hoped that you would never know. I am sorry.
    - when: sorry_for(to) == desertion
      say: "{relent(to)} You needed a friend, {to}, and I gave you a verdict. I am sorry."
    - when: sorry_for(to) == promise
      say: "{relent(to)} I broke my word, {to}. I have never done that before, and I did not care for it. I am sorry."
    - when: sorry_for(to) == names
      say: "{relent(to)} I withdraw what I said to you, {to}. It was not even precise. I am sorry."
  wave_away:
    - when: needless_apologies(to) > 2
      say: I have started a tally of these, {to}. You still have not done anything.
    - when: likes(self, to) < 0
      say: I have no particular charge against you, {to}. It is more of a trend.
    - when: likes(self, to) >= 0
      say:
        - I have checked the minutes, {to}, and you have nothing to apologize for.
        - There is nothing outstanding, {to}. I shall keep it on account.
  insult:
    - when: flaw == names
      say:
        - You are an idiot, {to}.
        - I have a low opinion of you, {to}, and it is falling.
  flatter:
    - when: virtue == wonderful
      say:
        - You are wonderful, {to}. That is not a word that I use.
        - I think very highly of you, {to}.
