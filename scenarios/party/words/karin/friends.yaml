# Karin gossiping, bargaining, taking sides and making peace, and what comes of it.

voice: Karin

phrases:
  rumour_text(r):
    - when: r == hugo_rumour
      say: Hugo only goes to parties to give them marks out of ten. He posts them afterwards.
    - when: r == viktor_rumour
      say: At the last party Viktor went to, he put the goldfish in the dishwasher. It lived, but it's not the same.
    - when: r == moa_rumour
      say: You know the mittens that turn up for little kids who've lost theirs? That's Moa. She knits them.
    - when: r == ebba_on_tove
      say: Ebba told Saga she only keeps you for the homework.
    - when: r == tove_on_ebba
      say: Tove does an impression of you at cello. With the hands.

lines:
  gossip:
    - when: is_tale(rumour)
      say:
        - I wasn't ever going to tell you this, {to}. {rumour_text(rumour)}
        - I'm tired of keeping things for people, {to}. {rumour_text(rumour)}
    - when: not is_tale(rumour)
      say:
        - "{anyway} I probably shouldn't say this, {to}. {rumour_text(rumour)}"
        - "{anyway} You didn't hear it from me, {to}. {rumour_text(rumour)}"
  reply_to_gossip:
    - when: is_tale(rumour) and reception == believe
      say:
        - "{rumour_about(rumour)}? Is that true? Oh. It is. You've gone red."
        - Oh. I sort of knew, {rumour_about(rumour)}. I just liked not being sure.
    - when: is_tale(rumour) and reception == scold
      say: Why would you tell me that, {to}? You only said it to hurt somebody.
    - when: not is_tale(rumour) and reception == believe and slant(rumour) < 0
      say:
        - Oh no. Really? I'm never going to be able to look at {rumour_about(rumour)} again.
        - That's awful. And I lent {rumour_about(rumour)} a rubber.
    - when: not is_tale(rumour) and reception == scold and slant(rumour) < 0
      say: That's not very nice, {to}. {rumour_about(rumour)} isn't even here to say it's not true.
    - when: not is_tale(rumour) and reception == believe and slant(rumour) > 0
      say: Oh, that's so sweet. I had no idea {rumour_about(rumour)} was like that.
    - when: not is_tale(rumour) and reception == scold and slant(rumour) > 0
      say: Are you sure that was {rumour_about(rumour)}, {to}? It sounds a bit made up.
  offer_deal:
    - when: vote(actor) != against
      say:
        - What if we swapped, {to}? You say yes to {option}, and you get to pick {topic}.
        - Would it help if you got {topic}, {to}? All to yourself? I'd only want {option}.
    - when: vote(actor) == against and just_did(insist)
      say: Unless... could I pick {topic}, {to}? Then you could have {option}. Is that blackmail?
    - when: vote(actor) == against
      say: You can have {option}, {to}, if I get to choose {topic}. Is that allowed?
  accept_deal:
    - when: actor == proposer
      say:
        - Oh, yes, okay! You choose {topic}, and I get {option}. I promise.
        - That's fair, I think. You get {topic}, and I get {option}.
    - when: actor != proposer
      say: I get to pick {topic}? Me? Okay. Then it's yes to {option}.
  refuse_deal:
    - I don't think I want to swap, {to}. It feels a bit like shopping.
    - That's a really kind offer, but no. Sorry.
  call_in:
    - Um, {to}? You did say I could pick {topic}. Because of {promised_for(topic)}?
    - Sorry to bring it up, {to}, but I think {topic} might be mine. We had a deal.
  keep_promise:
    - when: called_in(topic)
      say:
        - Of course, {to}. I promised. You choose.
        - I hadn't forgotten, {to}. It's all yours.
    - when: not called_in(topic)
      say: I haven't forgotten, {to}. I promised you {topic}, so you choose.
  break_promise:
    - I know I promised you {topic}, {to}. But that was when we were being nice. So, no.
  ask_side:
    - "{to}, say something. It's not just me, is it? Whose side are you on?"
    - You heard {opponent}, {to}. Please be on my side. Just this once.
  take_side:
    - when: last.action == ask_side and last.actor == loser
      say: Oh, don't make me. Okay. I think {friend} is right, {loser}. You did ask.
    - I hate sides. But I'm on {friend}'s. Sorry, {loser}.
    - I'm with {friend}, {loser}. I've gone all shaky, but I am.
  stay_neutral:
    - Please don't make me choose. I'd sooner go and sit in the hall.
    - I'm on both sides, {to}. I know that's not how sides work.
  make_peace:
    - when: pleas(first) > 0 and pleas(second) > 0
      say: I'm going to keep asking, you know. {first}, {second}, please. I miss you, and you're right here.
    - "{first}, {second}, listen. I can't remember one good day that didn't have you both in it. Can't you just stop? Both at once, so nobody loses?"
    - I'd rather have no party than have you two like this. {first}, give me your hand. {second}, you too. Please?
  shake_hands:
    - when: hand_out(opponent)
      say:
        - Oh, thank goodness. Yes. Friends, {opponent}. I hated every second of that.
        - Yes, please, {opponent}. Sorry, my hand's a bit damp.
    - when: not hand_out(opponent)
      say:
        - I will if {opponent} will. I'd really like to.
        - I don't want to fight any more, {opponent}. Do you?
  hold_out:
    - I'm sorry, {peacemaker}. I can't just switch it off. Not yet.
    - It's always me who makes up first. Not this time.
  bring_up:
    - when: matter == backbiting
      say:
        - "That's about me, isn't it, {to}? I was hoping there was another Karin."
        - "I saw it, {to}. I wish I hadn't. Is that what you really think?"
    - when: matter == tattling
      say: I told you that in private, {to}. I'd never have said it if I thought you were saving it up.
    - when: matter == desertion
      say: You picked her, {to}. I always wondered who you'd pick, and now I know.
    - when: matter == promise
      say: You promised, {to}. I gave you my vote, and I believed you.
    - when: matter == names
      say: "{flare(to)} I keep hearing what you said to me, {to}. It won't go away."
  brush_off:
    - when: matter == backbiting
      say:
        - "You weren't meant to see it, {to}. But I did mean it, a bit."
    - when: matter == tattling
      say: Well, you did say it, {to}. I only sort of... moved it.
    - when: matter == desertion
      say: I'm allowed to think you're wrong, {to}. I just don't usually mention it.
    - when: matter == promise
      say: You'd have done the same to me, {to}.
    - when: matter == names
      say: Maybe I meant it, {to}.
  apologize:
    - when: sorry_for(to) == none
      say:
        - Sorry, {to}. If I've done anything. Have I?
        - "{to}, I just want to say sorry. In general."
        - Sorry, {to}. Not for anything special. I just had one spare.
    - when: sorry_for(to) == tattling
      say: "{relent(to)} You trusted me with that, {to}, and I threw it at you. I'm so sorry."
    - when: sorry_for(to) == backbiting
      say: I did say it, {to}. It was a bad day, and it wasn't even true. I'm so sorry.
    - when: sorry_for(to) == desertion
      say: "{relent(to)} I shouldn't have picked a side, {to}. I don't want there to be sides. I'm sorry."
    - when: sorry_for(to) == promise
      say: "{relent(to)} I gave you my word and then I took it back, {to}. That was horrible. I'm sorry."
    - when: sorry_for(to) == names
      say: "{relent(to)} I'm sorry for what I said to you, {to}. I don't even talk like that."
  wave_away:
    - when: needless_apologies(to) > 2
      say: You're starting to sound like me, {to}. It's really all right.
    - when: likes(self, to) < 0
      say: I don't know what that one's for, {to}. But okay.
    - when: likes(self, to) >= 0
      say:
        - What for? You haven't done anything. Have I done something?
        - Oh, don't, {to}, there's nothing to be sorry for. That's my job.
  insult:
    - when: flaw == names
      say:
        - You idiot, {to}. You complete idiot.
        - Oh, shut up, {to}. You're horrible.
        - I really can't stand you sometimes, {to}.
  flatter:
    - when: virtue == wonderful
      say:
        - You're wonderful, {to}. I don't say it enough.
        - I think you're sort of brilliant, {to}.
        - You're one of my favourite people, {to}. There are only two.
