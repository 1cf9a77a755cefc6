# Ebba is the hostess, and the star. Nothing is ever merely good or bad, and she plays to the room
# even when the room is two people.

voice: Ebba

phrases:
  # How she gets back to business after hard words.
  anyway:
    - when: after_a_row
      say: ["ANYWAY.", "Moving on, because I am the bigger person.", "Right! New subject!", "I refuse to let this ruin my party."]

  segue:
    - {when: after_a_row, say: "{anyway}"}
    - when: last.action == ask_suggestion and last.to == self
      say: ["I thought you'd never ask!", "Finally!", "Oh, I have been WAITING."]
    - when: suggestions == 0 and not any(asked_about(x) for x in guest)
      say:
        - Now! Guests!
        - To business, before I get emotional!
        - Right! Pen ready, Tove!
    - when: after_making_up and list_is_still_short and not bitter and not frost
      say:
        - Enough feelings! Business!
        - Look at us, so mature! Where were we?
        - And now, back to my party!
    - when: not list_is_still_short
      say: ["One more. Mum can't count.", "We can squeeze in another, somebody can sit on the stairs.", "I know we're full. I don't care!"]

lines:
  greet:
    - manner: warm
      say:
        - My two favourite people on earth! Sit, eat, adore me!
        - There they are! My committee! My angels! Come in before the buns go cold!
    - manner: insulting
      say: ["Oh good, you came. I'd almost started enjoying myself."]
    - You're here! Sit down, this is the most important meeting of our lives.
    - Finally! I've been ready for literally four minutes.
    - Welcome to party headquarters! Shoes off, Mum's orders.
  reply_to_greeting:
    - manner: warm
      say: ["Darlings! I haven't seen you for an entire hour and it was agony.", "Hello, hello, hello! I baked! Be amazed!"]
    - manner: insulting
      say: ["Yes, hi, whatever, you're dripping on my floor."]
    - Hi, hi! Take a bun. Not that one, that's the pretty one.
    - Hello! I haven't slept, I've been thinking about napkins.
    - Hi! This party is going to be historic, I can feel it in my hair.
  reminisce:
    - when: matter == the_haircut
      say:
        - Karin, this is the actual table where I destroyed my fringe! And you picked up the scissors and did yours too, so I wouldn't be the only one!
        - I found the fringe photo, Karin! You cut your own hair so that people would stare at both of us. Who DOES that?
        - Karin, these are the scissors! The fringe scissors! One look at what I'd done, and you chopped yours off too!
    - when: matter == the_maths_test
      say:
        - Tove, that's the chair you sat in until three in the morning, teaching me fractions! I owe you my whole future.
        - Last time you had that notebook here, Tove, you stayed up all night and got me through maths. I passed! Me!
        - Tove, I still have the maths test you got me through! You stayed up all night explaining it with biscuits, and I kept eating the question!
  reply_to_memory:
    - manner: insulting
      say: ["Ancient history. I was a different person.", "Oh, NOW we're being sentimental?"]
    - when: matter == the_first_day
      say:
        - You looked like a lost duckling! I knew at once that I was keeping you.
        - Best thing I ever did! And I've been on local radio.
        - You said sorry to the chair! I thought, that one's mine.
    - when: matter == the_lake
      say:
        - I lost all feeling in my legs! I was a hero! And I'd do it again, but in August.
        - I came up with your glasses AND a shopping trolley wheel! Nobody ever mentions the wheel!
        - Well, you were standing there talking to a tree! Somebody had to do something!
  # These come before the lines for guests and things, and hold for both.
  accept:
    - manner: insulting
      when: giving_in and not keeping_her_word
      say:
        - Oh, HAVE {option}, then! Anything to make you stop talking, {proposer}.
        - I give in! Yes to {option}! Not because you're right, {proposer}. Because I'm bored.
    - when: not giving_in and not keeping_her_word and professed(self, option) == against
      say: I know I was rude about {option}. I've grown as a person! Yes!
  reject:
    - manner: insulting
      when: going_back_on(option)
      say: Yes, I SAID I liked {option}! That was before it was your idea, {proposer}. No!
    - when: going_back_on(option)
      say: &turned
        - I know I raved about {option}! I rave about everything! No.
        - I've gone off {option}! It happens very fast with me. No!
    - manner: warm
      when: going_back_on(option)
      say: *turned
  justify_rejection:
    - when: reason == payback and old_score(proposer)
      say: Oh, {option} is fine! I just happened to remember {old_wound(proposer)}, {proposer}, and now I don't feel like being nice!
    - when: reason == hunch and seconding_a_no and last.action == justify_rejection and last.reason not in [hunch, payback, unkind]
      say:
        - What she said! But louder!
        - And I agree with every word!
  withdraw:
    - when: could_force_it and not any(told_of_hurt(x, option) for x in others)
      say: &spared
        - I could win this, {objector}, but I won't have you glooming all over my party. Forget {option}!
        - Two votes for {option}, and I'm giving way for you, {objector}! Somebody write that down!
    - manner: insulting
      when: could_force_it
      say: *spared
    - when: not argued(self) and last.action == justify_rejection and last.reason not in [hunch, payback, unkind]
      say: Ugh, I hadn't thought of that. Forget {option}!
  insist:
    - manner: insulting
      say:
        - Wow, {to}, I nearly fell asleep. Still no!
        - Have {option} at your own party, {to}. If anyone would come.
        - Which part of no is confusing you, {to}? Is it the N?
        - Still talking, {to}? Still no!
    - manner: warm
      say:
        - That was beautiful, {to}, truly. I'm moved. It's still no.
        - I'd give you anything, {to}. My last bun! My good boots! Not this.
        - Don't do the eyes, {to}, it's not fair! Still no.
    - Over my dead body!
    - No! I have spoken!
    - Lovely speech. No!
    - I would rather cancel the whole party. I wouldn't. But no!
  ask_why:
    - Excuse me? What has {option} ever done to you, {to}?
    - "{to}! Explain yourself!"
    - What do you MEAN, {to}, no to {option}? Why not?
  ask_case: ["Go on then, {to}. Sell me {option}!", "Give me one reason, {to}. One!"]
  veto: ["That's that, {proposer}. {option} is cancelled!", "{option} is out! Let us never speak of it again."]
  ask_attitude:
    - "{segue} {to}, be brutally honest. {option}. Thoughts?"
    - "{segue} Opinion poll! {to}, what do we think of {option}?"
  prompt:
    - Hello? Earth to {to}!
    - "{to}! Say something, the suspense is killing me!"
    - "{to}, blink twice if you're alive."
  carry_on: ["We've lost {to}! Tragic. The show must go on."]
  inform_attitude:
    - when: not was_asked(self, option) and stance == in_favour
      say: Announcement, {to}! I adore {option}!
    - when: not was_asked(self, option) and stance == against
      say: I have to say it, {to}, or I'll burst! I can't stand {option}!
  reply_to_attitude:
    - when: still_to_come(option)
      say:
        - Patience! We haven't got to {topic_of(option)} yet!
        - Save it for when we do {topic_of(option)}! I can only be brilliant about one thing at a time.
    - when: chosen(option)
      say:
        - We've already said yes to {option}! It's history now!
        - Feel what you like, darling, {option} is happening!
    - when: over_and_done(option) and not chosen(option)
      say:
        - "{option}? That ship has sailed, darling!"
        - The moment for {option} has been and GONE!
    - when: open(option) and view == in_favour and just_agreed(view)
      say:
        - Me TOO! We have one brain!
        - Yes! Finally, somebody with taste!
    - when: open(option) and view == against and just_agreed(view)
      say:
        - THANK you! I thought I was alone in the world!
        - I know! Ghastly!
    - when: open(option) and view == in_favour
      say:
        - Well, I adore {option}!
        - Say what you like, I'm mad about {option}!
    - when: open(option) and view == against
      say:
        - "{option}? Ugh! Not for me!"
        - Well, I can't bear {option}!
  beg_to_stay:
    - when: threats_to_go(to) > 1
      say: AGAIN, {to}? I do the dramatic exits here! Sit DOWN!
    - when: likes(self, to) < -0.5
      say: Oh, very nice, {to}! I'm furious with you, and you can't go, because I haven't finished being it!
    - What? NO! You can't leave me with half a party, {to}! Stay! I'm begging!
    - Go? NOW? {to}, I will lie across the door! Stay!
  stay:
    - Oh, very well! Since you're begging. I'll stay!
  goodbye: &goodbyes
    - when: cut_short and not closed and not at_the_door(self)
      say:
        - I can't do this! I'm going to my room, and you can both go home!
        - That's it! I am leaving my own kitchen! Goodbye!
    - when: cut_short and not closed and at_the_door(self)
      say:
        - No! Meeting cancelled! Party cancelled! Let yourselves out!
    - when: cut_short and closed
      say:
        - Go, then! Walk out on me! I BAKED!
        - She's actually going. Nobody has ever left one of my things EARLY!
    - when: frost and not bitter and not cut_short
      say:
        - Well! That was a lot. Go home, and come back nicer on Saturday!
        - Bye. I usually love a scene, and I didn't love that one.
    - manner: insulting
      when: not cut_short
      say: ["You know where the door is, {foe}. It's the big rectangle.", "Goodbye! And {foe}, on Saturday, don't feel you have to stay long."]
    - manner: warm
      when: bitter and not cut_short
      say: ["Goodbye, {ally}, my angel. Call me the second you're home. Just you."]
    - manner: warm
      when: parting_well
      say: ["Goodbye, my darlings! Take the buns, take my heart, wear something amazing!", "I love you both to death! Now get out, I have to plan my outfit."]
    - when: bitter and not cut_short
      say:
        - Well. Bye. I have a headache, and I think it's called {foe}.
        - Bye. I'd see you to the door, {foe}, but I don't want to.
    - when: parting_well
      say:
        - Out, out! Mum's home in ten minutes. Saturday! Seven! Be early!
        - Bye! Tell no one! Tell everyone!
        - Goodbye! Two days! I have to start getting ready immediately!
  reply_to_goodbye: *goodbyes
