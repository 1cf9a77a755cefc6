# Tove falling out, and making up.

voice: Tove

phrases:
  # What sets her off, before an insult or an old slight.
  flare(x):
    - when: just_did(withdraw)
      say:
        - And while I am crossing things out.
        - I find that I have not finished.
        - There is a pattern here.
    - when: just_gave_in
      say:
        - I have given way, so now you can listen.
        - I notice that it is usually I who give way.
    - when: just_outvoted
      say:
        - So I am overruled. That reminds me.
        - Very well. Since we are counting things.
        - I accept the result. I have a separate complaint.
    - when: last.action == veto and proposer == self
      say:
        - I see. Then I have another item.
        - So much for my suggestion.
    - when: last.action == brush_off and last.to == self and last.actor == x
      say:
        - I had hoped for a different answer.
        - I see. Then I shall be plainer.
        - Thank you. That makes this easier.
    - when: just_asked_by(x)
      say:
        - Before I answer that.
        - You are asking for my support. That is interesting.
        - A point of order.
    - when: just_heard_a_tale and last.actor == self and last.reception == believe and rumour_about(last.rumour) == x
      say:
        - Nor is it the first time.
        - I have more.
    - when: just_heard_a_tale and rumour_about(last.rumour) == self
      say: Since we are telling tales.
    - when: last.action == break_promise and last.to == self
      say: So that is what your word is worth.
    - when: last.action == take_side and last.loser == self
      say: You are in no position to judge.
    - when: last.action == mishap and last.to == self
      say: That was a term's notes.
    - when: last.action == intervene and last.friend == self and last.to == x
      say: Thank you, {last.actor}. I can take it from here.
    - when: row_is_fresh
      say:
        - While we are at it.
        - I have something to add to that.
    - when: suggestions > 0
      say:
        - I have tried to let something go, and failed.
        - This is not on the agenda.
        - There is some unfinished business.

  # How she works up to an apology.
  relent(x):
    - when: last.action == intervene and last.to == self
      say:
        - "{last.actor} is right."
        - Yes. I know.
        - Give me a moment, {last.actor}. I am getting there.
    - when: just_did(hold_out)
      say: I find that I cannot keep that up.
    - when: just_did(reply_to_insult) or just_did(brush_off)
      say:
        - No. Strike that.
        - That sounded better in my head.
    - when: business_may_be_closed and not row_is_fresh
      say:
        - There is one item of other business.
        - I cannot close the notebook on this.
    - when: snubs(x, self) > 0 and not row_is_fresh
      say:
        - This is a second draft.
        - I should like to try again.
    - when: last.action == reply_to_insult and last.actor == x and last.to == self and last.manner == plain
      say: That went in further than I intended.
    - when: said_sorry(self, x) and last.action != bring_up
      say:
        - I seem to be making a habit of this.
        - Here we are again.
    - when: row_is_fresh and last.action != bring_up and not just_heard_a_tale
      say:
        - This has gone far enough, and part of it is mine.
        - Somebody has to stop first.
    - when: not row_is_fresh
      say:
        - I have read the same line four times. Something is bothering me.
        - The agenda can wait.
        - I need to go back a page.

  # How she works up to a compliment.
  soften(x):
    - when: grievance(x, self) in flaw or grievance(x, self) in incident
      say:
        - This does not settle anything, but it is true.
        - In the interests of balance.
    - when: last.action == overrule and vote(x) == against
      say:
        - You lost a vote. That is all that you lost.
        - A word for the minority.
    - when: last.action in [withdraw, veto] and proposer == x
      say:
        - That was not a vote on you.
        - You are disappointed, so I shall say this now.
    - when: after_making_up
      say:
        - While we are being sincere.
        - I have something to add, and then we can all look away.
    - when: suggestions > 0
      say:
        - A footnote.
        - This is off the record.

lines:
  insult:
    - when: flaw == bossy
      say:
        - "{flare(to)} You are bossy, Ebba. You do not want a meeting. You want an audience that also carries chairs."
        - "{flare(to)} There is a word for somebody who asks for opinions and then ignores them, Ebba. Bossy is the short version."
        - "{flare(to)} You have said \"we\" fourteen times today, Ebba, and each time you meant \"I\". It is bossy."
    - when: flaw == shallow
      say:
        - "{flare(to)} I have seen puddles with more depth than you, Ebba. Shallow ones."
        - "{flare(to)} You are shallow, Ebba. If a mirror could come to parties, you would not need us."
        - "{flare(to)} You judge people by who is looking at them, Ebba. It is shallow, and it saves you having to look yourself."
    - when: flaw == fake
      say:
        - "{flare(to)} You have called eleven people your best friend this term, Ebba. I keep a list. It is all rather fake."
        - "{flare(to)} You are fake, Ebba. You say \"darling\" when you have forgotten a name. You have said it to me."
    - when: flaw == spineless
      say:
        - "{flare(to)} You are spineless, Karin. Jellyfish manage it more gracefully."
        - "{flare(to)} You are spineless, Karin. I have never heard you finish a sentence that somebody was frowning at."
    - when: flaw == clingy
      say:
        - "{flare(to)} You sent me nineteen messages yesterday, Karin, asking whether I was cross. It is clingy. And now I am."
        - "{flare(to)} You are clingy, Karin. I have had plasters that came off more easily."
    - when: flaw == copycat
      say:
        - "{flare(to)} You are a copycat, Karin. I could ask Ebba twice and save the chair."
        - "{flare(to)} You copy Ebba's laugh now, Karin. You are a copycat, and I preferred the original you."
    - when: flaw == selfish
      say:
        - "{flare(to)} You are selfish, {to}. I have been collecting examples."
        - "{flare(to)} I have looked for one thing that you did today for somebody else, {to}. You are selfish."
  reply_to_insult:
    - manner: insulting
      when: to == Ebba
      say:
        - I would be hurt, Ebba, if I thought that you had ever meant anything you said.
        - In ten years, Ebba, this party will still be the best thing you have done.
        - You are very loud, Ebba. I used to assume that there was something behind it.
        - I have explained you to a great many people, Ebba. I am beginning to think that they were right.
        - People do not like you, Ebba. They are just afraid of being next.
    - manner: insulting
      when: to == Karin
      say: ["That sounded like an opinion, Karin. Whom did you borrow it from?", "I preferred you when you were apologizing, Karin."]
    - manner: insulting
      say: ["I have been insulted by cleverer people. It would be hard not to be."]
    - manner: warm
      say: ["Harsh, but well constructed. I shall let it pass.", "I shall put that down to low blood sugar."]
    - I see. I did know that people thought so. I had not known that you did.
    - Excuse me. I need to look at this page for a moment.
    - That was unnecessary. It was also effective.
  bring_up:
    - when: a_word(matter) and grievance(self, to) != matter and made_up_with(to)
      say:
        - "{flare(to)} I know that we made peace, {to}. But you called me {matter}, and I can still hear it."
    - when: matter == the_science_fair
      say:
        - "{flare(to)} You promised to come to my science final, Ebba. I saved you a seat. You went shopping."
        - "{flare(to)} When they read out my name at the science fair, Ebba, I looked round for you. You were in a shoe shop."
        - "{flare(to)} At the science fair, Ebba, there was an empty chair with your name on it. I had laminated the name."
    - when: matter == the_lab_partner
      say:
        - "{flare(to)} You were my lab partner for a year, Karin. Ebba clicked her fingers, and I dissected a flower by myself."
        - "{flare(to)} You swapped me for Ebba in biology, Karin, and I found out from the seating plan."
    - when: a_word(matter)
      say:
        - "{flare(to)} Earlier you called me {matter}, {to}. I have it written down."
        - "{flare(to)} You said that I was {matter}, {to}. I have been unable to think about much else."
    - when: matter in option and forced_on_me(matter)
      say:
        - "{flare(to)} I objected to {matter}, {to}, and you went ahead as if I had coughed."
        - "{flare(to)} I said no to {matter}, {to}. You did not answer me. You simply counted."
    - when: matter in option and not forced_on_me(matter)
      say:
        - "{flare(to)} I asked for {matter}, {to}. I refer you to your answer."
        - "{flare(to)} I proposed {matter}, {to}, and you did not even pretend to consider it."
  brush_off:
    - when: matter == the_poem
      say:
        - It was a good poem. It would have been a better one with the right spelling.
        - I was trying to help. The rabbit deserved accuracy.
        - It had seven mistakes, Ebba. I mentioned one. I thought that was tact.
    - when: matter == the_nickname
      say: ["It was an observation. I cannot help it if it was accurate.", "I said it once. I am not responsible for its success."]
    - when: matter in option
      say:
        - I gave my honest view of {matter}, {to}. I cannot supply another.
        - The question of {matter} is closed, {to}. I have ruled a line under it.
    - when: a_word(matter)
      say:
        - I chose the word with some care, {to}.
    - That is not on the agenda.
    - I have nothing to retract.
    - I do not see what that has to do with Saturday.
  apologize:
    - when: sorry_for(to) == the_poem
      say:
        - "{relent(to)} Your poem made me want to cry, Ebba, and I did not know what to do, so I corrected it. I am sorry."
        - "{relent(to)} I know your poem by heart, Ebba, with the original spelling. I should have said that it was good. I am sorry."
        - "{relent(to)} You were sad about your rabbit, Ebba, and I marked it. It was a good poem. I could not have written it. I am sorry."
    - when: sorry_for(to) == the_nickname
      say:
        - "{relent(to)} I called you an echo, Karin, because I was jealous. It was inaccurate, and it was cruel. I am sorry."
        - "{relent(to)} You are nobody's echo, Karin. I said it to sound clever, and you have paid for it ever since. I am sorry."
    - when: a_word(sorry_for(to)) and called(to, sorry_for(to))
      say:
        - "{relent(to)} I wish to issue a correction. You are not {sorry_for(to)}, {to}. I am sorry."
        - "{relent(to)} I called you {sorry_for(to)}, {to}. I chose the word because it would hurt, and not because it was true. I am sorry."
        - "{relent(to)} {to}, I said that you were {sorry_for(to)}. I have reviewed the evidence, and I was merely cross. I am sorry."
    - when: sorry_for(to) in option
      say:
        - "{relent(to)} {to}, I was unkind over {sorry_for(to)}. Being right is no excuse. I am sorry."
        - "{relent(to)} I handled the matter of {sorry_for(to)} badly, {to}. You are more important than the party. I am sorry."
    - when: sorry_for(to) != none
      say:
        - "{relent(to)} {to}, I was wrong. I have checked twice. I am sorry."
        - "{relent(to)} I have only two friends, {to}, and I cannot afford a loss of fifty per cent. I am sorry."
        - "{relent(to)} I am not good at this, {to}. I am sorry. That is the whole speech."
  reply_to_apology:
    - when: answer == forgive and grievance(self, to) == the_science_fair
      say:
        - Thank you. I still have the mould, if you would like to see it.
        - Accepted. There is another final next year. The chair is already labelled.
        - I only wanted you to see me be good at something. Thank you, Ebba. It is forgiven.
    - when: answer == forgive and grievance(self, to) == the_lab_partner
      say:
        - Thank you. We do frogs next term. The stool beside me is free.
        - Accepted. The work went faster alone. I did not enjoy it at all.
    - when: answer == forgive and likes(self, to) < -0.3
      say:
        - Thank you. I am tearing out that page. You may hug me, for three seconds.
        - Accepted. My glasses appear to have steamed up. It is the buns.
        - I had begun to work out where else I could sit at lunch. There was nowhere that I liked. Accepted.
    - when: answer == forgive
      say: ["Apology accepted. The matter is closed.", "Thank you. That was all I wanted.", "Accepted. I shall strike it from the record."]
    - when: answer == refuse
      say: ["Your apology has been received. It has not been accepted.", "No. You are sorry that it is awkward, {to}. That is different.", "I should like to believe that. I do not have the evidence."]
  flatter:
    - when: virtue == stylish
      say:
        - "{soften(to)} You make rooms better by being in them, Ebba. I have never worked out how."
        - "{soften(to)} You can make three candles and a bedsheet look like an occasion, Ebba. I have the same materials at home. It does not work."
    - when: virtue == brave
      say:
        - "{soften(to)} You are never afraid of looking silly, Ebba. I mean that as the highest praise. I am afraid of it daily."
        - "{soften(to)} You go first, Ebba, at everything. I am only ever brave second."
    - when: virtue == fair
      say:
        - "{soften(to)} You are the fairest person I know, Karin. I check my conclusions against you."
        - "{soften(to)} You always take the smallest piece, Karin, and you think that nobody sees. I see."
    - when: virtue == funny
      say:
        - "{soften(to)} You are very funny, Karin. I laugh later, at home."
        - "{soften(to)} You say the funniest things, Karin, and then apologize over the end of them. I write them down."
    - when: virtue == good_company
      say:
        - "{soften(to)} I like you, {to}. I thought it was time that I said so."
  reply_to_flattery:
    - when: grievance(self, to) != none
      say:
        - I know what you are doing. It is working slightly.
        - That is not an apology. I shall keep it anyway.
    - manner: insulting
      say: ["That is flattery. I can tell from the timing.", "I assume that you want something."]
    - manner: warm
      say: ["Thank you. I am going to write that down, and not for the minutes.", "I am fond of you too. Do not make me elaborate."]
    - That is accurate. Thank you.
    - Noted. And appreciated.
    - I have no reply prepared. Thank you.
    - I shall need a moment to file that. Thank you.
  intervene:
    - when: last.action == reply_to_insult and last.manner == warm and last.actor == friend
      say:
        - "{friend} is being generous, {to}. I am not obliged to be. That was unkind."
        - She has made a joke of it, {to}. That does not make it one.
    - when: not row_is_fresh
      say:
        - A matter arising. You treated {friend} badly, {to}, and nobody has said so.
        - I have not forgotten how you treated {friend}, {to}. Nor has she.
    - when: traded_blows(to, friend)
      say: ["That is enough from both of you. For the record, {to} began it.", "I am putting down the pen until you two stop. {to}, you first."]
    - when: last.action == brush_off and last.actor == to
      say: ["She has the facts right, {to}. The usual next step is an apology.", "That was not an answer, {to}, and {friend} deserves one."]
    - That was uncalled for, {to}.
    - "{to}, you owe {friend} an apology. I can draft it."
