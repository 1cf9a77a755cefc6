# Ebba on the place, the food, the drinks and the music.

voice: Ebba

phrases:
  pitch(x, why):
    - when: why == cheap
      say:
        - "{evidence(x, why)} Which leaves more money for my outfit!"
        - "{evidence(x, why)} Nobody need ever know it was a bargain!"
    - when: why == practical
      say:
        - "{evidence(x, why)} I can't be working, I'll be greeting!"
        - "{evidence(x, why)} See? I can be sensible!"
    - when: why == expensive
      say:
        - "{evidence(x, why)} Even I felt faint!"
        - "{evidence(x, why)} That's my entire shoe fund!"
    - when: why == messy
      say:
        - "{evidence(x, why)} Mum would sell me!"
        - "{evidence(x, why)} And I'll be wearing WHITE!"
    - when: why == cosy
      say:
        - "{evidence(x, why)} We'd be like a basket of puppies!"
        - "{evidence(x, why)} It's practically a hug!"
    - when: why == romantic
      say:
        - "{evidence(x, why)} Somebody will fall in love, and it'll be thanks to ME!"
        - "{evidence(x, why)} There will be gossip for a year!"
    - when: why == noisy
      say:
        - "{evidence(x, why)} How will anybody hear my speech?"
        - "{evidence(x, why)} I refuse to be the second loudest thing at my own party!"
    - when: why == grand
      say:
        - "{evidence(x, why)} People will GASP!"
        - "{evidence(x, why)} They'll be telling their grandchildren!"
        - "{evidence(x, why)} That is the scale I was born for!"
    - when: why == trendy
      say:
        - "{evidence(x, why)} We can't be the last people alive to catch on!"
        - "{evidence(x, why)} It's what people DO now!"
        - "{evidence(x, why)} Do you want us to be left behind by history?"
    - when: why == dull
      say:
        - "{evidence(x, why)} I'm throwing a party, not a funeral!"
        - "{evidence(x, why)} I aged a year just saying that!"
        - "{evidence(x, why)} People will fake illnesses to get away!"
  rounding_off:
    - when: current_topic == guests and settled_for(guests) == 0
      say: Nobody! We've invited nobody! It's the most exclusive party in history!
    - when: current_topic == guests and (bitter or frost)
      say: Enough guests! It's {guests}. I hope they have a lovely time, because somebody should.
    - when: current_topic == guests
      say:
        - Stop! It's perfect! {guests}. Nobody touch it!
        - Drum roll! {guests}! That, ladies, is a guest list.
    - when: settled_for(current_topic) == 0
      say: We've turned down everything! Fine! I wash my hands of {current_topic}!
    - when: bitter or frost
      say:
        - So it's {choice_for(current_topic)}. Hooray.
        - We have {choice_for(current_topic)}. Try to contain yourselves.
        - "{choice_for(current_topic)}, then."
    - "{choice_for(current_topic)}! Done! Historic!"
    - So it's {choice_for(current_topic)}! We're so good at this!
    - "{choice_for(current_topic)} it is! Somebody ring the newspapers!"
  bringing_in(t):
    - when: bitter or frost
      say:
        - Now {t}, if everybody can bear it.
        - On to {t}. I shall be icily professional.
    - when: t == venue
      say:
        - Now, WHERE? I need a stage!
        - Next, the place! Mum says anywhere but her bedroom.
    - when: t == food
      say:
        - Now food! I can't be adored on an empty stomach!
        - Next, the food! Think big!
    - when: t == drink
      say:
        - Drinks! I need something to hold while I laugh!
        - Now, what are we drinking? There will be toasts!
    - when: t == music
      say:
        - And now the music! This is the one that MATTERS!
        - Last, the music! I need something to make an entrance to!

lines:
  next_topic:
    - "{anyway} {rounding_off} {bringing_in(topic)}"
  wrap_up:
    - when: bitter or frost
      say:
        - "{rounding_off} That's everything, and I don't even want a party any more."
        - "{rounding_off} And that's the end of it. It's a perfect party, and I feel like a dropped cake."
    - when: not bitter and not frost
      say:
        - "{rounding_off} And that's EVERYTHING! Ladies, we have a party!"
        - "{rounding_off} It's finished! It's a masterpiece! Nobody breathe on it!"
  suggest:
    - when: option in thing and last.action == keep_promise and last.to == self
      say:
        - Power! At last! I choose {option}!
        - Then I decree {option}!
    - when: option in thing and last_one_left
      say: "{segue} There's nothing left but {option}! So {option}!"
    - when: option in thing and panned_by_another(option)
      say: Well, I hear all that, and I want {option} anyway!
    - when: option in thing and just_discussed(option) and not panned_by_another(option)
      say:
        - Enough talk! I'm proposing {option}!
        - That settles it! I want {option}!
    - manner: insulting
      when: option in thing and not last_one_left
      say:
        - "{anyway} {option}. I'd explain, but you'd need to have been to a party."
        - "{segue} It's going to be {option}, unless anybody wants to be tiresome."
    - manner: warm
      when: option in thing and not last_one_left and not bitter and not frost and both_listening
      say:
        - "{segue} Close your eyes, darlings, and imagine... {option}!"
        - "{segue} Nothing but the best for my two angels. {option}!"
    - when: option in thing
      say:
        - "{segue} It has to be {option}. It came to me in the bath!"
        - "{segue} {option}! Don't think, just say yes!"
        - "{segue} I see {option}. I see it so clearly!"
        - "{segue} {option}, or I shall simply lie down in the road."
  accept:
    - when: option in thing and keeping_her_word
      say:
        - Yes to {option}, as promised! Look at me, being honourable!
        - A deal's a deal! Yes to {option}!
    - manner: warm
      when: option in thing and not keeping_her_word and not giving_in and not hurt_by(proposer) and appeal(option) >= 0
      say:
        - "{option}! {proposer}, you should do this for a living!"
        - Yes! {option}! I've got goosebumps!
    - manner: insulting
      when: option in thing and not keeping_her_word and not giving_in
      say:
        - Yes to {option}. Did somebody help you with that, {proposer}?
        - Fine, {option}! Even you can't get everything wrong, {proposer}.
    - when: option in thing and giving_in
      say:
        - Oh, FINE, {option}! But I'm telling people it's ironic.
        - All right! Yes to {option}! I shall rise above it.
        - You've worn me down! Let it be {option}!
    - when: option in thing and not giving_in and overheard_a_row
      say: If you two have finished, some of us are voting for {option}!
    - when: option in thing and not giving_in and appeal(option) < 0 and dropped_for(current_topic) > 0
      say: Oh, {option}, then, before we end up with nothing at all!
    - when: option in thing and not giving_in and contested
      say:
        - Hush, {objector}! I want {option}!
        - Well, I think {option} is inspired. Sorry, {objector}!
    - when: option in thing and not giving_in
      say:
        - "{option}! Yes! I can make that fabulous."
        - Ooh, {option}! Approved!
        - Yes to {option}! I'm already planning what to wear with it.
        - "{option}! Go on, then!"
  reject:
    - manner: insulting
      when: option in thing
      say:
        - "{option}? Is it a party, {proposer}, or a punishment?"
        - No! Only you could say {option} with a straight face, {proposer}.
        - "{option}! Did you get that out of a skip, {proposer}? No!"
        - No, {proposer}! I'd rather have a power cut than {option}!
    - manner: warm
      when: option in thing
      say:
        - Oh, {proposer}, my lamb. {option}? No.
        - I adore you, {proposer}, so I'll forget you said {option}.
    - when: option in thing and out_of_spite(option)
      say: "{option}? From you, {proposer}? I don't think so!"
    - when: option in thing and contested
      say: Thank you, {objector}! Anything but {option}!
    - when: option in thing
      say:
        - "{option}? At MY party? No!"
        - Not {option}! I would have to change schools!
        - No! I refuse to be remembered for {option}!
  justify_rejection:
    - when: option in thing and reason == payback
      say:
        - There's nothing wrong with {option}! There's something wrong with YOU, {proposer}!
        - It isn't {option}, {proposer}! I haven't forgiven you for everything yet, you know!
        - I'd adore {option} from anybody else, {proposer}!
    - when: option in thing and reason == hunch and gave_her_reason(option)
      say: I've TOLD you what's wrong with {option}! Was nobody listening?
    - when: option in thing and reason == hunch
      say:
        - It's just not ME! And it all has to be me!
        - I can't explain! I hear {option}, and everything goes grey!
    - when: option in thing and reason in quality and (just_did(reject) or asked_why)
      say: "{pitch(option, reason)}"
    - when: option in thing and reason in quality and not just_did(reject) and not asked_why
      say:
        - Has everybody forgotten? {pitch(option, reason)}
        - Use your heads! {pitch(option, reason)}
        - And here's my problem with {option}! {pitch(option, reason)}
  justify_acceptance:
    - when: option in thing and reason == hunch
      say: Trust me, {to}! I have a gift for these things!
    - when: option in thing and reason != hunch
      say:
        - But {to}, imagine it! {pitch(option, reason)}
        - Never mind that! {pitch(option, reason)}
        - You have no vision, {to}! {pitch(option, reason)}
  withdraw:
    - manner: insulting
      when: option in thing
      say:
        - Fine! Forget {option}! Let's just stand in a field and be sensible!
        - Not {option}, then! Heaven forbid that anybody should have FUN!
        - I take back {option}! You don't deserve it!
    - when: option in thing
      say:
        - Then it's farewell to {option}. Too good for this world.
        - All right, not {option}! I'll just carry the dream around with me for ever.
        - I can't fight AND be fabulous. Forget {option}!
  overrule:
    - when: option in thing and contested
      say:
        - Two to one! It's {option}! Smile, {objector}!
        - "{option} wins! You'll thank me on Saturday, {objector}."
        - That's a majority, {objector}, and it says {option}!
    - when: option in thing and not contested
      say: No objections? Then it's {option}!
  ask_suggestion:
    - when: current_topic != guests
      say:
        - "{segue} {to}! What do you want for {current_topic}? Astonish me!"
        - "{segue} You think of something for {current_topic}, {to}. I'm resting my genius."
  pass:
    - when: current_topic != guests
      say: Don't ask me! I'm creatively exhausted!
  inform_attitude:
    - when: asked_of_thing(option) and stance == in_favour
      say:
        - "{option}? I live for it!"
        - Oh, I could do wonders with {option}!
    - when: asked_of_thing(option) and stance == against
      say:
        - "{option}? I'd rather be grounded!"
        - Don't even say {option} in this house!
  justify_attitude:
    - when: option in thing and reason == hunch
      say: It's an instinct!
    - when: option in thing and reason != hunch
      say: "{pitch(option, reason)}"
