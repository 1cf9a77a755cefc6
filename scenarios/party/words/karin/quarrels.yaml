# Karin falling out, and making up.

voice: Karin

phrases:
  # What sets her off, before an insult or an old slight.
  flare(x):
    - when: just_did(withdraw)
      say:
        - Actually, I'm not finished.
        - Why is it always me who gives in?
    - when: just_gave_in
      say:
        - There. I gave in again. I always do.
        - I said yes, so can I say something else?
    - when: just_outvoted or (last.action == veto and proposer == self)
      say:
        - So what I want doesn't count. Again.
        - Right. I lose. I'm sort of used to it.
    - when: last.action == brush_off and last.to == self and last.actor == x
      say:
        - That's it? That's all you've got to say?
        - I was really trying to tell you something.
    - when: just_asked_by(x)
      say:
        - Sorry, before I answer...
        - I can't think about the party. Sorry.
        - Can I say something first?
    - when: just_heard_a_tale and last.actor == self and last.reception == believe and rumour_about(last.rumour) == x
      say:
        - And it's not the first time, is it?
        - No, I'm going to say it.
    - when: just_heard_a_tale and rumour_about(last.rumour) == self
      say: I can't believe you told her.
    - when: last.action == break_promise and last.to == self
      say: But you promised.
    - when: last.action == take_side and last.loser == self
      say: Of course you'd pick her.
    - when: last.action == mishap and last.to == self
      say: Those took me all week.
    - when: last.action == intervene and last.friend == self and last.to == x
      say: It's all right, {last.actor}. I can say it myself.
    - when: row_is_fresh
      say:
        - And, um, while we're saying things.
        - I've got one too, actually.
    - when: suggestions > 0
      say:
        - I wasn't going to say anything, but...
        - Sorry, no. It's going round and round in my head.
        - I'm going to say this quickly, before I lose my nerve.

  # How she works up to an apology.
  relent(x):
    - when: last.action == intervene and last.to == self
      say:
        - I know. I know.
        - Oh, {last.actor}, you're right.
    - when: just_did(hold_out)
      say: No, wait. I can't leave it like that.
    - when: just_did(reply_to_insult) or just_did(brush_off)
      say:
        - Oh, no. That came out horrible.
        - No, wait, I don't mean that.
    - when: business_may_be_closed and not row_is_fresh
      say:
        - Before we go...
        - I can't go home like this.
    - when: snubs(x, self) > 0 and not row_is_fresh
      say:
        - Can I try again?
        - I know you said no, but...
    - when: last.action == reply_to_insult and last.actor == x and last.to == self and last.manner == plain
      say: Oh, don't look like that.
    - when: said_sorry(self, x) and last.action != bring_up
      say:
        - I know I keep doing this.
        - Here I go again.
    - when: row_is_fresh and last.action != bring_up and not just_heard_a_tale
      say:
        - Can we stop? I'll go first.
        - I can't bear this.
    - when: not row_is_fresh
      say:
        - Wait. I can't just carry on as if nothing happened.
        - Can we go back a bit?

  # How she works up to a compliment.
  soften(x):
    - when: last.action == overrule and vote(x) == against
      say:
        - Please don't be sad about the vote.
        - I know that wasn't what you wanted.
    - when: last.action in [withdraw, veto] and proposer == x
      say:
        - I feel bad now.
        - It wasn't a silly idea, you know.
    - when: after_a_row and any(grievance(y, x) in flaw for y in others if y != x)
      say:
        - I'm not taking sides. I just want somebody to smile.
        - I know you're not like this really.
    - when: after_making_up
      say:
        - And while we're being nice...
        - Oh, good. Can I add something soppy?
    - when: after_a_row
      say:
        - Can I say a nice thing? I think we need one.
        - Um. For what it's worth...
    - when: suggestions > 0
      say:
        - This isn't about the party, but...
        - Can I just say?

lines:
  insult:
    - when: flaw == bossy
      say:
        - "{flare(to)} You're so bossy, Ebba. You don't want friends, you want staff."
        - "{flare(to)} Does it ever get tiring, Ebba? Deciding everything for everyone?"
    - when: flaw == shallow
      say:
        - "{flare(to)} Do you actually like people, Ebba, or just how they look next to you? It's so shallow."
        - "{flare(to)} You pick people like you pick shoes, Ebba. It's shallow, and I keep wondering when I'll go out of fashion."
    - when: flaw == fake
      say:
        - "{flare(to)} You call everyone your best friend, Ebba. I used to think you meant it. It's all fake."
        - "{flare(to)} You're so fake, Ebba. You've got a different laugh for everyone, and I don't know which one's real."
    - when: flaw == know_it_all
      say:
        - "{flare(to)} You're such a know-it-all, Tove. It must be lonely, being right all the time."
        - "{flare(to)} Nobody asked, Tove. Nobody ever asks, and you always tell us. Know-it-all."
    - when: flaw == boring
      say:
        - "{flare(to)} People think you're boring, Tove. I usually tell them they're wrong."
        - "{flare(to)} You're being boring, Tove. Sometimes when you explain things, I count the ceiling tiles."
    - when: flaw == cold
      say:
        - "{flare(to)} You're so cold, Tove. It's like being friends with a timetable."
        - "{flare(to)} I cried on the phone to you once, Tove, and you told me how long the call had been. That's just cold."
    - when: flaw == selfish
      say:
        - "{flare(to)} You're being really selfish, {to}. There. I said it."
        - "{flare(to)} You never ask how I am, {to}. Not once, all week. It's selfish."
  reply_to_insult:
    - manner: insulting
      when: to == Ebba
      say: ["At least people like me when I've left the room, Ebba.", "I've been making excuses for you for two years, Ebba. I think I'll stop."]
    - manner: insulting
      when: to == Tove
      say: ["And who would you sit with, Tove, if I didn't?", "You know everything, Tove, except how to be nice."]
    - manner: insulting
      say: ["Say that again. No, go on. I'd like to remember it properly."]
    - manner: warm
      say: ["Ha. Ouch. You don't mean that, though. Have a bun.", "I'm going to pretend that was the sugar talking."]
    - Oh. Is that... is that what you think?
    - Wow. Okay. I've just got something in my eye.
    - That really hurt, {to}.
  bring_up:
    - when: a_word(matter) and grievance(self, to) != matter and made_up_with(to)
      say:
        - "{flare(to)} I know we made up, {to}. But you did call me {matter}, and it's sort of still there."
    - when: matter == the_secret
      say:
        - "{flare(to)} You told everyone who I liked, Ebba. I asked you not to, and it was round the class by lunch."
        - "{flare(to)} You promised not to tell who I liked, Ebba. You did the little zip on your mouth. And then you told the whole class."
        - "{flare(to)} I told you one secret, Ebba. One. And you used it to get a laugh."
    - when: matter == the_nickname
      say:
        - "{flare(to)} You called me \"Ebba's echo\", Tove. People still say it. The PE teacher says it."
        - "{flare(to)} \"Ebba's echo\", Tove. You made that up, and now I check everything I say, in case it's hers."
        - "{flare(to)} You said I was \"Ebba's echo\", Tove. I laughed, and then I went and sat in the toilets for all of French."
    - when: a_word(matter)
      say:
        - "{flare(to)} I'm still thinking about you calling me {matter}, {to}. I can't really stop."
        - "{flare(to)} You called me {matter}, {to}, and we all just carried on."
    - when: matter in option and forced_on_me(matter)
      say:
        - "{flare(to)} I said I didn't want {matter}, {to}, and you just went over my head."
        - "{flare(to)} You knew how I felt about {matter}, {to}, and you counted hands anyway."
    - when: matter in option and not forced_on_me(matter)
      say:
        - "{flare(to)} You didn't care when I wanted {matter}, {to}. You hardly even listened."
        - "{flare(to)} When I asked for {matter}, {to}, you made me feel about this big."
  brush_off:
    - when: matter == the_cinema
      say:
        - I wanted one evening where I got to pick the film. Is that so terrible?
        - I only said I was ill because you don't hear it when I say no, Ebba.
    - when: matter == the_lab_partner
      say:
        - You never let me touch anything, Tove. I didn't think you'd notice I'd gone.
        - It was only biology, Tove. You got a better mark without me.
    - when: matter in option
      say:
        - I'm allowed an opinion about {matter}, {to}. I only have about one a week.
    - when: a_word(matter)
      say:
        - I'm not taking it back just because you asked.
    - I'm tired of being the one who says sorry.
    - Do we have to do this now, {to}?
    - I think you're sort of making it bigger than it was.
  apologize:
    - when: sorry_for(to) == the_cinema
      say:
        - "{relent(to)} I shouldn't have lied about being ill, Ebba. I'm so sorry. I kept turning to tell you things, and you weren't there."
        - "{relent(to)} I wasn't ill, Ebba. I was just too scared to say I wanted a night by myself. I've still got your card. I'm sorry."
    - when: sorry_for(to) == the_lab_partner
      say:
        - "{relent(to)} I'm sorry I swapped partners, Tove. I was just so pleased to be asked that I forgot you already had."
        - "{relent(to)} I saw you doing the experiment on your own, Tove, and I looked the other way. I'm so sorry."
    - when: a_word(sorry_for(to)) and called(to, sorry_for(to))
      say:
        - "{relent(to)} {to}, I'm sorry I called you {sorry_for(to)}. I've felt sick ever since."
        - "{relent(to)} You're not {sorry_for(to)}, {to}. I just picked the thing I knew would hurt. I'm sorry."
    - when: sorry_for(to) in option
      say:
        - "{relent(to)} {to}, I'm sorry about all that with {sorry_for(to)}. I didn't handle it very nicely."
        - "{relent(to)} I should have been kinder about {sorry_for(to)}, {to}. I'm sorry."
    - when: sorry_for(to) != none
      say:
        - "{relent(to)} I'm sorry, {to}. Properly sorry, not just my usual sorry."
        - "{relent(to)} {to}, I hate this. I'm sorry. Can we be us again?"
  reply_to_apology:
    - when: answer == forgive and grievance(self, to) == the_secret
      say:
        - Thank you. I've missed telling you things, Ebba. I've got loads saved up.
        - It's okay. I might start you off on a small secret, though.
    - when: answer == forgive and grievance(self, to) == the_nickname
      say:
        - Thank you, Tove. And that's me saying it. Nobody said it first.
        - Oh, Tove. It's okay. I only minded so much because it was you.
    - when: answer == forgive and likes(self, to) < -0.3
      say: ["Oh, don't, you'll make me cry. Too late. Come here.", "I really thought we might be finished. Yes. Yes, of course it's okay."]
    - when: answer == forgive
      say:
        - It's okay. Thank you for saying it, though.
        - Oh, {to}. It's forgotten. Mostly. It will be by Saturday.
        - Thanks, {to}. I was about to apologize for being upset, so you got there just in time.
    - when: answer == refuse
      say: ["I always say it's okay. It isn't, this time.", "I want to forgive you, {to}. I just can't yet."]
  flatter:
    - when: virtue == stylish
      say:
        - "{soften(to)} It's going to look amazing, Ebba. You could make a bus shelter look like a party."
        - "{soften(to)} You tie a scarf and it looks like Paris, Ebba. I tie one and it looks like first aid."
    - when: virtue == brave
      say:
        - "{soften(to)} I wish I was brave like you, Ebba. You just say things. Out loud."
        - "{soften(to)} You're never scared, Ebba. When I have to phone the dentist, I pretend I'm you."
    - when: virtue == sharp
      say:
        - "{soften(to)} We'd be lost without you, Tove. You're the only one here who thinks before she talks."
        - "{soften(to)} You always see the thing we've missed, Tove. I don't know how you do it."
    - when: virtue == loyal
      say:
        - "{soften(to)} You always turn up, Tove. Even when you don't want to. I do notice that."
        - "{soften(to)} You waited outside my music exam for an hour, Tove, and said you were just passing. You're the best."
        - "{soften(to)} If I rang you at four in the morning, Tove, you'd come. You'd mention the time, but you'd come."
    - when: virtue == good_company
      say:
        - "{soften(to)} I'm really glad you're here, {to}. That's all."
  reply_to_flattery:
    - when: hurt_by(to)
      say:
        - Thanks. It's not quite a sorry, but... thanks.
    - manner: insulting
      say: ["You don't have to be nice to me. It's sort of worse.", "That would have meant a lot this morning."]
    - manner: warm
      say: ["Oh, stop. No, don't. That's the nicest thing anyone's said all week.", "Really? Oh, {to}. You too. Times ten."]
    - Oh! Um. Thank you. I never know where to look.
    - Me? Are you sure? Thanks.
  intervene:
    - when: last.action == reply_to_insult and last.manner == warm and last.actor == friend
      say:
        - She's laughing, {to}, but I don't think it was funny.
        - Just because {friend} took it well doesn't mean it was okay, {to}.
    - when: not row_is_fresh
      say:
        - Can we go back a bit? {to}, I don't think you were very fair to {friend}.
        - I should have said this before. {to}, you hurt {friend}, and I just sat here.
    - when: traded_blows(to, friend)
      say:
        - Please stop, both of you. And {to}, you did sort of start it.
        - "{to}, that was a horrible thing to start. And {friend}, that was a horrible way to finish it."
        - You're my two best friends, and I haven't got spares. {to}, please say sorry.
        - Don't. Please. My stomach's gone all tight. {to}, you didn't mean it, did you?
        - I hate it when you two do this. {to}, can't you just take it back?
    - when: last.action == brush_off and last.actor == to
      say:
        - "{to}, I think it really did hurt her. You could just say sorry?"
        - "{to}, she's not joking. That's her real voice."
        - Um, {to}? I think that was the bit where you say sorry.
        - She's not making it up, {to}. Look how upset she is.
    - "{to}, that wasn't very kind. Look at her."
    - That's {friend} you're talking to, {to}. Our {friend}.
    - Um, {to}? I think that went a bit far.
