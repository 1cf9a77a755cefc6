# What the townspeople say. How they say it depends on the state that they are in.

definitions:
  rough_hour: round(2 * hour_of(time)) / 2
  clock_hour: whole(rough_hour) - 12 * whole((whole(rough_hour) - 1) / 12)
  is_shy: inner(self, dominance) < -0.3
  is_sour: humour_of(self) in [gloomy, furious]

nouns:
  fresh_air: fresh air
  cast: {stranger: a stranger}

phrases:
  today:
    - {when: weekday_of(time) == 0, say: Friday}
    - {when: weekday_of(time) == 1, say: Saturday}
    - {when: weekday_of(time) == 2, say: Sunday}
    - {when: weekday_of(time) == 3, say: Monday}
    - {when: weekday_of(time) == 4, say: Tuesday}
    - {when: weekday_of(time) == 5, say: Wednesday}
    - {when: weekday_of(time) == 6, say: Thursday}
  part_of_the_day:
    - {when: hour_of(time) < 12, say: morning}
    - {when: hour_of(time) < 17, say: afternoon}
    - evening
  reminder(who, x):
    - {when: "x != none and day_of(time + due_in(who, x)) > day_of(time)", say: "The date with {x} is tomorrow at half past seven, at {meeting_place(who, x).the}."}
    - {when: x != none, say: "The date with {x} is today at half past seven, at {meeting_place(who, x).the}."}
  half_past: {when: rough_hour > whole(rough_hour), say: half past}
  evening_of_the_date:
    - {when: hour_of(time) < 16, say: tonight}
    - tomorrow night
  an_opener(what):
    - {when: what == music, say: ["I've had the same song on for three days.", "There's a band from here that's nearly good. Have you heard them?", "I'm teaching myself the piano, one finger at a time.", "What was the first record that you bought?", "My neighbour has taken up the trumpet. I may have to move."]}
    - {when: what == travel, say: ["I keep looking up night trains to Lisbon.", "If you could be anywhere else tomorrow, where?", "I once got on the wrong ferry, and stayed a month.", "Mountains or the sea?", "My passport runs out in May, without a stamp in it."]}
    - {when: what == cooking, say: ["I made bread on Sunday. It's holding the door open.", "What would you cook, if you wanted to be forgiven?", "I have strong views on risotto.", "Is it still soup if the spoon stands up?", "I've been given nine courgettes, and I need ideas."]}
    - {when: what == books, say: ["I stayed up until three finishing a novel, and I hated the ending.", "What's the last book that you lied about reading?", "I can't pass a second-hand bookshop.", "Do you ever read the last page first?", "The library has written to me again."]}
    - {when: what == football, say: ["Did you see the match? We were robbed.", "I've followed the town team for ten years. They've scored twice.", "I play in goal on Sundays. Mostly I fetch the ball.", "Was that offside, in your opinion?", "They've sacked the manager. He only came in June."]}
    - {say: ["My boss has started saying \"going forward\".", "I'm thinking of handing in my notice. I think so every week.", "I had a meeting today about another meeting.", "What did you want to be, when you were ten?", "Somebody at the office is stealing my yoghurt."]}

results:
  check_time: {success: "It is {today} {part_of_the_day}, about {half_past} {clock_hour}. {reminder(actor, next_appointment(actor))}"}

lines:
  go:
    - {when: "date_is_near and spot == meeting_place(self, next_appointment(self))", narrate: ["{actor} checks the time, and hurries to {spot.the}.", "{actor} takes a deep breath, and sets off for {spot.the}."]}
    - {when: not date_is_near or not is_home, narrate: ["{actor} heads for {spot.the}.", "{actor} wanders off to {spot.the}.", "{actor} leaves for {spot.the}."]}
    - {narrate: "{actor} goes to {spot.the}."}
  go_home:
    - {when: is_night, narrate: ["{actor} yawns, and goes home.", "{actor} calls it a night."]}
    - {narrate: ["{actor} goes home.", "{actor} heads home."]}
  eat:
    - {when: is_home and hour_of(time) between 5 and 11, narrate: ["{actor} eats toast over the sink.", "{actor} boils an egg."]}
    - {when: is_home, narrate: ["{actor} makes a meal of what is in the fridge.", "{actor} cooks pasta for two, and eats it."]}
    - {when: not is_home, narrate: ["{actor} orders the special.", "{actor} has the soup, and then the pie.", "{actor} studies the menu, and has the usual."]}
  drink:
    - {when: is_home, narrate: ["{actor} makes tea.", "{actor} drinks a glass of water."]}
    - {when: not is_home and hour_of(time) between 5 and 17, narrate: ["{actor} orders a coffee.", "{actor} has a lemonade."]}
    - {when: not is_home and not (hour_of(time) between 5 and 17), narrate: ["{actor} orders a glass of red.", "{actor} has a beer.", "{actor} tries the drink with the umbrella."]}
  check_time: {narrate: "{actor} looks at the clock."}
  sleep: {narrate: ["{actor} goes to bed.", "{actor} turns out the light."]}

  introduce:
    - {when: is_shy, say: ["Sorry, hello. I'm {actor}. I don't usually do this.", "Um, is anybody sitting here? I'm {actor}."]}
    - {say: ["I don't think we've met. I'm {actor}.", "Hello. I'm {actor}. I've seen everybody else here before.", "You look as if you have a good story. I'm {actor}.", "I'm {actor}. And you are?"]}
  introduce_back:
    - {when: is_sour, say: ["{actor}. Hello.", "It's {actor}, since you ask."]}
    - {when: chemistry(to) > 2, say: ["{actor}. I was hoping that you'd come over.", "I'm {actor}. Very glad to meet you, {to}."]}
    - {say: ["{actor}. Nice to meet you, {to}.", "Hello, {to}. I'm {actor}.", "I'm {actor}. How do you do?"]}
  chat: ["{to}! {an_opener(subject)}", "Listen, {to}. {an_opener(subject)}", "So, {to}. {an_opener(subject)}"]
  enthuse:
    - {when: not enjoys(subject), say: ["I know nothing about {subject}, {to}, but do go on.", "I could listen to you on {subject} all day. That surprises me."]}
    - {when: enjoys(subject), say: ["Oh, don't start me on {subject}. No, do.", "You know how to get me going, {to}.", "Pull up a chair, {to}. I have a lot to say about {subject}.", "Now that is my kind of subject."]}
  yawn:
    - {when: is_shy, say: ["Oh. That's nice. I don't know much about {subject}.", "Mm. Gosh. Yes."]}
    - {say: ["I'll be honest, {to}: talk of {subject} sends me to sleep.", "Could we talk about anything but {subject}?", "Sorry, {to}, I drifted off."]}
  flirt:
    - {when: on_a_date, say: ["I changed three times before I came out, {to}. It was worth it.", "I'm not hearing a word, {to}. I'm just watching you say them.", "I hope this evening is slow to end."]}
    - {when: is_shy, say: ["You have a nice laugh, {to}. Sorry. That just came out.", "I, um, hoped that you'd be here, {to}."]}
    - {say: ["This place is better when you're in it, {to}.", "That colour should be illegal on you, {to}.", "I had something clever to say, {to}, and then you looked at me.", "Are you always this distracting, {to}?", "I came here for the view, {to}. Don't move."]}
  flirt_back:
    - {when: is_shy, say: ["Oh! I've gone red, haven't I?", "Nobody says things like that to me. Say another."]}
    - {say: ["Careful, {to}. I might believe you.", "I was about to say the same.", "Keep going. You're doing well.", "Does that usually work? Because it's working."]}
  rebuff:
    - {when: not is_available_to(to), say: ["Bad timing, {to}. I have my eye on somebody else.", "Nice try, {to}, but somebody got there first."]}
    - {when: fancies(to), say: ["Not today, {to}. It isn't you.", "Try me another time, {to}. I mean that."]}
    - {when: is_sour, say: ["Does that ever work?", "No, {to}."]}
    - {say: ["That's kind, {to}, but no.", "Let's stick to being friends, {to}.", "I'm going to pretend that I didn't hear that."]}
  kiss: {narrate: ["{actor} leans in to kiss {to}.", "{actor} stops in mid-sentence, and kisses {to}."]}
  kiss_back: {narrate: ["{actor} kisses {to} back.", "{actor} is in no hurry to stop."]}
  pull_away: ["Wait, {to}. Not yet.", "Oh. No. Sorry, {to}."]

  ask_out:
    - {when: on_a_date, say: ["Let's do this again, {to}. {spot.the}, {evening_of_the_date}, half past seven?"]}
    - {when: is_shy, say: ["You're probably busy, {to}, but... {spot.the}, {evening_of_the_date}? Half past seven?"]}
    - {say: ["{to}, meet me at {spot.the} {evening_of_the_date}. Half past seven.", "Are you free {evening_of_the_date}, {to}? {spot.the}, at half past seven?"]}
  accept_date: ["I'd love to.", "It's a date.", "Half past seven. I'll be there.", "I thought you'd never ask."]
  decline_date:
    - {when: not is_free, say: ["I can't, {to}. I've promised somebody else.", "I'm afraid that I have plans, {to}."]}
    - {when: on_a_date and date_with(self) != to, say: "I'm on one now, {to}."}
    - {when: is_free and fancies(to), say: ["Not this time, {to}. Ask me again?", "I'd better not, {to}. Not just now."]}
    - {when: is_free and not fancies(to), say: ["I don't think so, {to}. Sorry.", "Thank you, {to}, but no."]}
  begin_date:
    - {when: "due_in(self, to) < -5m", say: ["There you are, {to}! Better late than never."]}
    - {say: ["You came! Hello, {to}.", "Hello, {to}. You look wonderful.", "So here we are, {to}."]}
  give_up_waiting: {narrate: ["{actor} looks round one last time. {who} is not coming.", "At eight, {actor} stops pretending that {who} is just late."]}
  remember_date: {narrate: ["{actor} sees the time, and thinks of {who}. It is too late now.", "Something is nagging at {actor}. Oh no: the date with {who}."]}
  confront: ["I waited for you, {to}. Where were you?", "We had a date, {to}. I was the one who came."]
  apologize: ["I know. I'm so sorry, {to}. I have no excuse.", "I've felt sick about it ever since. Forgive me?"]
  shrug: ["Something came up.", "Was that definite? I thought it was more of an idea."]
  warn: ["If {who} ever asks you out, {to}, bring a book. I was stood up.", "Don't count on {who}, {to}. I did, for a whole evening."]
