# Ebba gossiping, bargaining, taking sides and making peace, and what comes of it.

voice: Ebba

phrases:
  rumour_text(r):
    - when: r == sofia_rumour
      say: Sofia has been calling this "Ebba's little playgroup"! She said it in the lunch queue!
    - when: r == oskar_rumour
      say: Oskar went to ONE party, and at nine o'clock he rang the police about the noise! From inside!
    - when: r == leila_rumour
      say: Leila took the blame for the broken window, and it wasn't even her! It was a tiny first-year!
    - when: r == karin_on_tove
      say: Karin said your birthday was the longest afternoon of her LIFE!
    - when: r == tove_on_karin
      say: Tove has had your messages on mute since MARCH! She showed me how!

lines:
  gossip:
    - when: is_tale(rumour)
      say:
        - I feel like being honest, {to}! {rumour_text(rumour)}
        - Do you want to know something about dear {rumour_about(rumour)}, {to}? {rumour_text(rumour)}
    - when: not is_tale(rumour)
      say:
        - "{anyway} {to}, I swore I'd never tell, so listen carefully. {rumour_text(rumour)}"
        - "{anyway} Gossip break! Lean in, {to}. {rumour_text(rumour)}"
  reply_to_gossip:
    - when: is_tale(rumour) and reception == believe
      say:
        - WHAT? {rumour_about(rumour)}! Look at me! Oh, it's TRUE!
        - "{rumour_about(rumour)}! I have fed you BUNS!"
    - when: is_tale(rumour) and reception == scold
      say: I know a stirrer when I see one, {to}! I trained most of them!
    - when: not is_tale(rumour) and reception == believe and slant(rumour) < 0
      say:
        - NO! {rumour_about(rumour)}? How did I not know that? I know everything!
        - That's monstrous! I'm thrilled! I'll never trust {rumour_about(rumour)} again.
    - when: not is_tale(rumour) and reception == scold and slant(rumour) < 0
      say:
        - Lies! I won't hear a word against {rumour_about(rumour)}, {to}!
        - "{rumour_about(rumour)}? Never! Get better gossip, {to}!"
    - when: not is_tale(rumour) and reception == believe and slant(rumour) > 0
      say: "{rumour_about(rumour)}? Stop it, I'm welling up! I've misjudged everything!"
    - when: not is_tale(rumour) and reception == scold and slant(rumour) > 0
      say: "{rumour_about(rumour)}? Please! If that were true, I'd have heard it first."
  offer_deal:
    - when: vote(actor) != against
      say:
        - Let's do business, {to}! Give me {option}, and you can have {topic}. All yours!
        - Name your price, {to}! No, I'll name it. I get {option}, and you choose {topic}!
    - when: vote(actor) == against and just_did(insist)
      say:
        - Unless! You can have {option}, {to}, if I get {topic}!
        - Wait. I can be bought! Give me {topic}, {to}, and I'll say yes to {option}!
    - when: vote(actor) == against
      say: I'll trade you, {to}! You can have {option} if I get {topic}!
  accept_deal:
    - when: actor == proposer
      say:
        - Robbery! Done! You get {topic}, I get {option}, cross my heart!
        - You drive a wicked bargain! Take {topic}, and give me {option}!
    - when: actor != proposer
      say:
        - I get {topic}? Sold! I've always loved {option}!
        - Ooh, bribery! Yes to {option}, and I get {topic}!
  refuse_deal:
    - Give in for THAT? Never! No deal, {to}!
    - Are you trying to haggle with me, {to}? In my own kitchen? No!
  call_in:
    - when: just_did(next_topic)
      say: And {topic} would be MINE, {to}! You promised!
    - Not so fast! You promised me {topic}, {to}! I suffered {promised_for(topic)} for this!
    - Ahem! {to}! I believe somebody owes me {topic}!
  keep_promise:
    - when: called_in(topic)
      say:
        - Ugh, I hoped you'd forgotten! Fine. A promise is a promise. Choose!
        - Take it, {to}! Take it, before I change my mind!
    - when: not called_in(topic)
      say: Watch me keep a promise, everyone! {to}, you choose {topic}!
  break_promise:
    - when: grievance(self, to) in option
      say: That promise was BEFORE the whole thing with {grievance(self, to)}, {to}! The deal is off!
    - I promised {topic} to a FRIEND, {to}! I don't see her anywhere! The deal is off!
  ask_side:
    - "{to}! You saw that! Whose side are you on, mine or {opponent}'s?"
    - Don't just sit there, {to}! It's {opponent} or me! Choose!
  take_side:
    - when: last.action == ask_side and last.actor == loser
      say: You really want to know, {loser}? I'm with {friend}! So there!
    - I'm on {friend}'s side, {loser}, and I'm moving my chair to prove it!
    - Team {friend}! Sorry, {loser}, but you've been ghastly.
  stay_neutral:
    - Oh no! I'm Switzerland! I'm just here, being beautiful and neutral.
    - Leave me out of it, {to}! For once it's not about me!
  make_peace:
    - when: pleas(first) > 0 and pleas(second) > 0
      say: I am asking AGAIN, and I never do encores! {first}! {second}! Make it up!
    - Enough! {first}, {second}, you love each other, it's sickening, everybody knows it! Shake hands, or nobody leaves this kitchen!
    - I will not have a war at my table unless I'm in it! {first}, {second}, make it up this minute!
  shake_hands:
    - when: hand_out(opponent)
      say:
        - Oh, never mind hands, come HERE, {opponent}! I've been so miserable!
        - Peace, {opponent}! Somebody take a photo!
    - when: not hand_out(opponent)
      say:
        - Oh, all right! Here's my hand, {opponent}. Hurry up, it's getting cold!
        - I am prepared to be magnificent about this, {opponent}, if you are!
  hold_out:
    - No! It's sweet of you, {peacemaker}, but I am still bleeding!
    - Shake hands? With {opponent}? I'd sooner shake a cactus!
  bring_up:
    - when: matter == backbiting
      say:
        - "I have SEEN it, {to}! With my own eyes! Is that what you say when I leave the room?"
        - "Behind my BACK, {to}? I say everything to your face! I thought that was our thing!"
    - when: matter == tattling
      say: That was PRIVATE, {to}! I whispered it! I never whisper!
    - when: matter == desertion
      say: You took HER side, {to}! In my kitchen! On my chair!
    - when: matter == promise
      say: You promised, {to}! I sold you my vote, and you ran off with it!
    - when: matter == names
      say: "{flare(to)} I have not forgotten what you said to me, {to}! It's carved on my heart!"
  brush_off:
    - when: matter == backbiting
      say:
        - "Everybody says things, {to}! If you will go round READING them!"
    - when: matter == tattling
      say: If you don't want things repeated, {to}, don't tell ME!
    - when: matter == desertion
      say: Then try being right next time, {to}!
    - when: matter == promise
      say: I had my fingers crossed, {to}! In spirit!
    - when: matter == names
      say: Oh, I've said worse to the toaster!
  apologize:
    - when: sorry_for(to) == none
      say: "{to}, I'm sorry! I don't know what for, but I feel it deeply!"
    - when: sorry_for(to) == tattling
      say: "{relent(to)} You told me that as a friend, {to}, and I used it as a hammer. I'm sorry."
    - when: sorry_for(to) == backbiting
      say: I did it to get a laugh, {to}. It wasn't even a big laugh. I'm so sorry.
    - when: sorry_for(to) == desertion
      say: "{relent(to)} I shouldn't have ganged up on you, {to}. I got overexcited. I'm sorry!"
    - when: sorry_for(to) == promise
      say: "{relent(to)} I promised, {to}, and then I was a snake about it. I'm sorry."
    - when: sorry_for(to) == names
      say: "{relent(to)} What I said to you was vile, {to}. I'm sorry!"
  wave_away:
    - when: needless_apologies(to) > 2
      say: "{to}, if you say sorry once more, I'll GIVE you something to be sorry for!"
    - when: likes(self, to) < 0
      say: Sorry for what, exactly, {to}? It's the whole atmosphere I object to!
    - when: likes(self, to) >= 0
      say:
        - For WHAT? What have you done? Nothing? Oh, how disappointing.
        - You haven't done anything, you goose! Save it for when I need it.
  insult:
    - when: flaw == names
      say:
        - You idiot, {to}! You absolute idiot!
        - You are unbearable, {to}!
  flatter:
    - when: virtue == wonderful
      say:
        - "{to}, you are wonderful, and I want it on a banner!"
        - You're a marvel, {to}!
