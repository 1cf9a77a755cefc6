# What Paul and the teacher say and show.

lines:
  notice:
    - {voice: Teacher, say: ["Come in, John. You've walked past my door three times. What is it?", "Sit down, John. Take as long as you like."]}
    - {when: played(bus_stop) > 1, say: ["You're still not right, are you? Come on. What is it?", "I'm going to keep asking, you know. What's wrong?"]}
    - {say: ["You've been really quiet this week. What's up?", "You look awful. Is something going on?", "You haven't said one word about dragons. Are you all right?"]}
  promise:
    - voice: Teacher
      say:
        - Thank you for telling me. It isn't your fault, and it's my job to stop it. I shall be watching.
        - You were right to come. I can't be everywhere, John, but I shall be closer than he thinks.
    - {when: "intensity(self, pity) > 5", say: ["All this time? Oh, John. Right, I'm sticking with you from now on.", "That's horrible. You should have said! I'll stay with you, all right?"]}
    - That's not on. From now on I'm sticking with you, okay?
  let_it_go:
    - {voice: Teacher, say: "All right. My door is open whenever you want it."}
    - {say: ["If you say so. You can tell me, though. If there's anything.", "Hm. Well, you know where I live.", "Okay. I'm here every morning, if it stops being nothing."]}
  step_in:
    - {when: hurt(John), say: ["You hurt him! Get away from him, Luke!", "That's enough! Try picking on two of us."]}
    - {when: crying(John), say: ["Happy now? Leave him alone, Luke.", "That's not funny, Luke. Nobody's laughing."]}
    - {when: demanded, say: ["Get your own lunch, Luke.", "That's John's. He doesn't have to give you anything."]}
    - {when: prize in handiwork, say: ["Don't you touch that, Luke. He spent ages on it.", "Back off, Luke. I'd like to see you make one."]}
    - {when: "feels(self, anger)", say: ["Pack it in, Luke! There's two of us now.", "Oi! Keep your hands off his stuff.", "What's he ever done to you, Luke? Leave it."]}
    - Leave him alone, Luke.
  run_for_help:
    - {when: hurt(self), say: ["Ow! Right. I'm getting Mrs Adeyemi.", "That hurt! I'm fetching Mrs Adeyemi, and I don't care what you call me."]}
    - {say: ["Hang on, John. I'm getting Mrs Adeyemi.", "I'll fetch Mrs Adeyemi, John. I'll be really quick."]}
  report:
    - {when: hurt(self), say: "Miss! Luke's picking on John, and when I told him to stop he hit me!"}
    - {when: hurt(John), say: "Miss, come quick! Luke's hurt John!"}
    - {say: ["Miss! It's Luke, he's on at John. Please come.", "Miss, you've got to come to the {scene}. It's Luke and John."]}
  go:
    - {voice: Teacher, narrate: "Mrs Adeyemi puts down her tea, and goes."}
    - {narrate: "Paul runs back to the {where}."}
  appear:
    - {when: watching, narrate: ["Mrs Adeyemi steps into view. She has heard every word.", "Somebody coughs. It is Mrs Adeyemi, and she has been there all along."]}
    - {narrate: ["Paul has found her. Here comes Mrs Adeyemi, walking very fast.", "Keys jingle. Paul has done it: Mrs Adeyemi is here."]}
  tell_off:
    - {when: warned(to), say: ["Again, Luke? After everything we said? My office. Your mother is coming in.", "You gave me your word, Luke. My office."]}
    - {when: watching, say: ["I saw that for myself, Luke Harding. My office, now.", "That is bullying, Luke, and it stops today. My office."]}
    - {say: ["Luke Harding. My office, now. And we shall be ringing home.", "Stay where you are, Luke. I have heard what you've been doing. You can explain it in my office."]}

phrases:
  called(x):
    - {when: x == Teacher, say: Mrs Adeyemi}
    - "{x}"

shows:
  stop_it:
    daunted: {narrate: ["Paul takes half a step towards Luke, and thinks again.", "Paul opens his mouth. Luke is a lot bigger from close up."]}
  fetch_help:
    daunted: {narrate: ["Paul could fetch a teacher. He thinks of what they call people who do, and stays put.", "Paul looks round for a teacher, but his feet will not go."]}
  pity:
    - {voice: Paul, when: cause == confide, narrate: ["Paul stops balancing, and gets down off the kerb.", "Paul's grin goes out."]}
    - {voice: Teacher, narrate: "Mrs Adeyemi puts the lid on her pen, and listens to all of it."}
  reproach:
    - {voice: Paul, when: cause == insult and episode == lunch, narrate: ["Paul frowns. So this is what it's like.", "Paul stops chewing."]}
    - {voice: Paul, when: cause == insult and episode == home_time, narrate: ["Paul's ears go red.", "Paul stands up, with one lace still undone."]}
    - {voice: Paul, when: cause == insult, narrate: ["Paul glares.", "Paul moves a little closer to John."]}
  distress:
    - {voice: Paul, when: cause == hit and hurt(self), narrate: "Paul gasps, and blinks very hard."}
  satisfaction:
    - {voice: Paul, when: cause == stop_it and victor == self, narrate: ["Paul puts his hands in his pockets, so that nobody sees them shake.", "Paul looks as surprised as anyone."]}
