# Ebba falling out, and making up.

voice: Ebba

phrases:
  # What sets her off, before an insult or an old slight.
  flare(x):
    - when: just_did(withdraw)
      say:
        - No, actually, I'm not finished!
        - And you know what?
        - You ALWAYS do this!
    - when: just_gave_in
      say:
        - And since I'm being so generous, I get to say something!
        - There, you got your way. Now it's my turn!
    - when: just_outvoted
      say:
        - Outvoted! In my own kitchen!
        - Oh, enjoy your little victory!
        - Fine! Lovely! Since we're all being honest!
    - when: last.action == veto and proposer == self
      say:
        - Oh, so that's how it is!
        - Happy now?
    - when: last.action == brush_off and last.to == self and last.actor == x
      say:
        - THAT is your answer?
        - I open my heart, and I get that?
        - Wow. Okay. Gloves off!
    - when: just_asked_by(x)
      say:
        - Before I say a word about that!
        - Stop. I can't think about the party.
        - Hold that thought!
    - when: just_heard_a_tale and last.actor == self and last.reception == believe and rumour_about(last.rumour) == x
      say:
        - And it's not even the first time!
        - Oh, I'm not done!
    - when: just_heard_a_tale and rumour_about(last.rumour) == self
      say: You little SNITCH!
    - when: last.action == break_promise and last.to == self
      say: You PROMISED!
    - when: last.action == take_side and last.loser == self
      say: Oh, YOU can talk!
    - when: last.action == mishap and last.to == self
      say: DRY? I got up at SIX for those!
    - when: last.action == intervene and last.friend == self and last.to == x
      say: Oh, don't bother, {last.actor}!
    - when: row_is_fresh
      say:
        - And while we're all shouting!
        - My turn!
    - when: suggestions > 0
      say:
        - No, sorry, I'm still cross!
        - I have been holding this in for MINUTES.
        - I tried rising above it, and I didn't like it up there.

  # How she works up to an apology.
  relent(x):
    - when: last.action == intervene and last.to == self
      say:
        - Don't look at me like that, {last.actor}. Oh, all right.
        - I know! I know.
        - Ugh. I hate it when {last.actor} is right.
    - when: just_did(hold_out)
      say: Oh, don't all look at me like that. I can't keep it up.
    - when: just_did(reply_to_insult) or just_did(brush_off)
      say:
        - No. Wait. That was foul, even for me.
        - Oh, listen to me. Stop.
    - when: business_may_be_closed and not row_is_fresh
      say:
        - Wait! Nobody touch a coat!
        - I can't go to bed like this.
    - when: snubs(x, self) > 0 and not row_is_fresh
      say:
        - Take two.
        - I'm going to keep doing this until it works.
    - when: last.action == reply_to_insult and last.actor == x and last.to == self and last.manner == plain
      say: Oh no. Oh, your face.
    - when: said_sorry(self, x) and last.action != bring_up
      say:
        - I've done it again, haven't I?
        - Yes, AGAIN. I know!
    - when: row_is_fresh and last.action != bring_up and not just_heard_a_tale
      say:
        - Stop, stop! I hate this!
        - Oh, this is horrible. Me first.
    - when: not row_is_fresh
      say:
        - Stop everything. I feel awful, and it isn't the buns.
        - Wait. I can't enjoy this.
        - Forget the party for a second.

  # How she works up to a compliment.
  soften(x):
    - when: grievance(x, self) in flaw or grievance(x, self) in incident
      say:
        - Oh, don't look like that.
        - This is not an apology, it's just a fact.
    - when: last.action == overrule and vote(x) == against
      say:
        - No sulking!
        - Come on, it's one vote!
    - when: last.action in [withdraw, veto] and proposer == x
      say:
        - Oh, now I feel like a villain.
        - Don't droop!
    - when: after_making_up
      say:
        - And while we're all being lovely!
        - Ooh, I'm not done with feelings yet!
    - when: suggestions > 0
      say:
        - Announcement!
        - Can I just say?

lines:
  insult:
    - when: flaw == know_it_all
      say:
        - "{flare(to)} You are SUCH a know-it-all, Tove! Even the teachers sigh when your hand goes up!"
        - "{flare(to)} Must be exhausting, Tove, knowing everything and being invited to nothing."
        - "{flare(to)} You're a know-it-all, Tove! You corrected the Christmas play! From INSIDE the donkey!"
    - when: flaw == boring
      say:
        - "{flare(to)} You're boring, Tove! You brought a RULER to plan a party!"
        - "{flare(to)} Tove, I say this as a friend. You are the most boring person I have ever met."
    - when: flaw == cold
      say:
        - "{flare(to)} Do you even have feelings, Tove? You're so cold, I could keep the drinks in you!"
        - "{flare(to)} You're so cold, Tove! I hugged you on your birthday, and you said \"Received\"!"
    - when: flaw == spineless
      say:
        - "{flare(to)} Grow a spine, Karin! You just agree with whoever spoke last!"
        - "{flare(to)} You're spineless, Karin! You apologized to a DOOR today! I saw you!"
    - when: flaw == clingy
      say:
        - "{flare(to)} You're so clingy, Karin! I can't turn round without stepping on you!"
        - "{flare(to)} Stop being so clingy, Karin! I went to the dentist, and you asked if it was something you'd said!"
    - when: flaw == copycat
      say:
        - "{flare(to)} Nice top, Karin. I loved it when I wore it first. Copycat!"
        - "{flare(to)} You're a copycat, Karin! I get a green pencil case, you get a green pencil case! Get your own life!"
    - when: flaw == selfish
      say:
        - "{flare(to)} You are so selfish, {to}! And that's coming from ME!"
        - "{flare(to)} Me, me, me, that's all it is with you, {to}! And that's MY job!"
  reply_to_insult:
    - manner: insulting
      when: to == Tove
      say:
        - At least people remember I was there, Tove!
        - This is why people ask me if you're coming, Tove. It's not because they hope so!
        - Put THAT in your minutes, Tove, and read it to all your other friends!
        - Did you write that out first, Tove? Did you do a rough draft?
        - Without me you'd spend every Saturday alphabetizing your socks!
    - manner: insulting
      when: to == Karin
      say: ["Oh, it speaks! I should have left you standing there with your tray, Karin.", "You were nobody before I found you, Karin!"]
    - manner: insulting
      say: ["How DARE you! In my own kitchen! With my bun in your hand!"]
    - manner: warm
      say: ["Rude! Accurate, but rude!", "Ha! I'll allow it, because I love you."]
    - Oh. That's... wow. I haven't got anything funny to say to that.
    - Is that really how you see me?
    - I'm not crying. It's the cinnamon.
  bring_up:
    - when: a_word(matter) and grievance(self, to) != matter and made_up_with(to)
      say:
        - "{flare(to)} I know we made up, {to}, but you called me {matter}, and it has come back!"
    - when: matter == the_poem
      say:
        - "{flare(to)} You corrected the spelling in my poem, Tove! Out loud! It was about my dead rabbit!"
        - "{flare(to)} I wrote one poem in my life, Tove, for my poor rabbit, and you told the whole class there's no K in \"tragic\"!"
        - "{flare(to)} I read the class my poem, Tove, my actual soul, and you put your hand up about an apostrophe!"
    - when: matter == the_cinema
      say:
        - "{flare(to)} You told me you had a fever, Karin! I made you a card! And you were at the CINEMA!"
        - "{flare(to)} You said you were ill, Karin, and you went to the cinema without me! I brought SOUP to your house!"
        - "{flare(to)} How's that fever, Karin? The one you had in row six, with popcorn?"
    - when: a_word(matter)
      say:
        - "{flare(to)} Are we all pretending that {to} didn't call me {matter}?"
        - "{flare(to)} I'm surprised you're talking to me, {to}, since I'm {matter}!"
    - when: matter in option and forced_on_me(matter)
      say:
        - "{flare(to)} You forced {matter} on me, {to}! In my own home!"
        - "{flare(to)} I said no to {matter}, {to}, and you steamrollered me!"
    - when: matter in option and not forced_on_me(matter)
      say:
        - "{flare(to)} I begged you for {matter}, {to}! Begged! And what did I get?"
        - "{flare(to)} You had no mercy when I wanted {matter}, {to}! None!"
        - "{flare(to)} I have not forgotten what you said about {matter}, {to}! I never will!"
  brush_off:
    - when: matter == the_science_fair
      say:
        - It was a SALE, Tove! It was one day only! Your mould wasn't going anywhere!
        - Oh, not the science fair! You won, didn't you?
        - I sent you a thumbs up, Tove! That's practically being there!
    - when: matter == the_secret
      say: ["Everybody knew already, Karin! You go purple when he sneezes!", "I only told four people! It's not my fault they have friends."]
    - when: matter in option
      say:
        - Oh, {matter}, {matter}, {matter}! It's a party, {to}, not a trial!
        - I had my reasons about {matter}, and I'd do it again!
    - when: a_word(matter)
      say:
        - I say a lot of things, {to}! You can't go round remembering them!
    - Oh, please! And they say I'm dramatic!
    - Are you STILL on about that?
    - I can't hear you, {to}, I'm having a lovely time!
  apologize:
    - when: sorry_for(to) == the_science_fair
      say:
        - "{relent(to)} I should have come to the science fair, Tove. I knew it in the changing room, and I still stayed. I'm sorry."
        - "{relent(to)} I said I'd come to your final, Tove, and I didn't. I was scared I wouldn't understand any of it. I'm sorry."
        - "{relent(to)} You came to all three nights of my play, Tove, and I couldn't sit through one science fair. I'm sorry. I never even wore the shoes."
    - when: sorry_for(to) == the_secret
      say:
        - "{relent(to)} It was your secret, Karin, and I spent it, just to be interesting for five minutes. I'm sorry."
        - "{relent(to)} You trusted me, Karin, and I turned it into a story. It wasn't mine to tell. I'm sorry."
    - when: a_word(sorry_for(to)) and called(to, sorry_for(to))
      say:
        - "{relent(to)} {to}, you're not {sorry_for(to)}. I'm a monster with a mouth. I'm sorry!"
        - "{relent(to)} I take it back, {to}! I should never have called you {sorry_for(to)}. I'm sorry."
        - "{relent(to)} I called you {sorry_for(to)} because I was losing, {to}. That's the only reason. I'm sorry."
    - when: sorry_for(to) in option
      say:
        - "{relent(to)} {to}, I was horrible about {sorry_for(to)}. I get carried away. I'm sorry!"
        - "{relent(to)} {to}, I cared more about getting my way on {sorry_for(to)} than about you. I'm sorry."
    - when: sorry_for(to) != none
      say:
        - "{relent(to)} I never say this, {to}, so treasure it. I'm sorry."
        - "{relent(to)} {to}, I don't want the party if you're not speaking to me. I'm sorry. No jokes."
        - "{relent(to)} I'm sorry, {to}! I'll say it on my knees if you want, but these are new jeans."
  reply_to_apology:
    - when: answer == forgive and grievance(self, to) == the_poem
      say:
        - Oh, Tove! You liked it! He would have loved you, and he bit everyone. Forgiven!
        - That's the best review I've ever had. Come here, you awful dictionary!
        - Well, now I'm crying about you AND the rabbit! Yes! Forgiven!
    - when: answer == forgive and grievance(self, to) == the_cinema
      say:
        - Oh, Karin! Next time just tell me. I'll sulk, but I'll live! Forgiven.
        - Forgiven! But you're seeing it again with me, and you're going to act surprised.
    - when: answer == forgive and likes(self, to) < -0.3
      say:
        - Oh, you goose, come HERE! I hated hating you, it was exhausting!
        - There goes my mascara. Forgiven! Completely! Never do it again!
        - I had a whole speech ready about never speaking to you again! What a waste. Come here!
    - when: answer == forgive
      say: ["You are pardoned! Have a bun.", "Oh, all right! I can never stay cross, it's too much work.", "Accepted! I was magnificent about it, wasn't I?"]
    - when: answer == refuse
      say: ["No. You don't get to make one little speech and have it all go away!", "Too late, {to}! Far, far too late.", "Save it. I'm not finished being furious!"]
  flatter:
    - when: virtue == sharp
      say:
        - "{soften(to)} Tove, have I told you today that your brain is a national treasure?"
        - "{soften(to)} You're so clever, Tove, it's actually frightening. I tell everyone!"
    - when: virtue == loyal
      say:
        - "{soften(to)} You know you're my rock, Tove? If I were in prison, you'd visit. With a schedule!"
        - "{soften(to)} Everyone else likes me on my good days, Tove. You turn up for the other ones!"
    - when: virtue == fair
      say:
        - "{soften(to)} Karin, you are the only truly good person I know. It's almost annoying!"
    - when: virtue == funny
      say:
        - "{soften(to)} You're secretly the funniest of us, Karin! And I don't say that lightly, because I thought it was me."
    - when: virtue == good_company
      say:
        - "{soften(to)} {to}, you're a treasure, and I don't deserve you!"
  reply_to_flattery:
    - when: grievance(self, to) != none
      say:
        - I'm still cross. But go on.
        - That is cheating, {to}! You know I can't resist a compliment!
    - manner: insulting
      say: ["I know. What do you want?", "Nice try, {to}! I invented that trick."]
    - manner: warm
      say: ["Stop it! Go on. No, stop! Oh, I love you.", "This is why you're my favourite! Joint favourite."]
    - Well, obviously! But thank you.
    - I know! But it's nice to hear it from an expert.
    - Could you say that again on Saturday, but louder?
    - Oh! I wasn't ready! Do it again, I'll look surprised.
  intervene:
    - when: last.action == reply_to_insult and last.manner == warm and last.actor == friend
      say:
        - She may let you off, {to}, but I won't! That was mean!
        - "{friend} is being a saint about it, {to}, so I'll be furious for her!"
    - when: not row_is_fresh
      say:
        - Rewind! {to}, you were horrible to {friend}, and I haven't had my say!
        - And {to}, don't think I've forgotten how you treated {friend}!
    - when: traded_blows(to, friend)
      say: ["Stop it, both of you! I do the drama here! And {to}, you started that.", "Time out! {to}, that was vicious, and I know vicious."]
    - when: last.action == brush_off and last.actor == to
      say: ["{to}! She's pouring her heart out! Even I would say sorry!", "Oh, {to}, no. You were in the wrong, and everybody knows it!"]
    - "{to}! Nobody talks to my {friend} like that!"
    - Too far, {to}! Look at her little face!
