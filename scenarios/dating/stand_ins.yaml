# What the town's stand-ins notice, what they do about it, and the questions besides those of the pack.

stand_ins:
  pace: 15m
  body:
    hunger: {grows_in: 14h, relieved_by: {eat: 1}}
    thirst: {grows_in: 11h, relieved_by: {drink: 1}}
  percepts:
    food: can_get(meals)
    water: can_get(drinks)
    at_home: is_home
    night: is_night
    evening: is_evening
    company: any(true for x in others)
    crush: any(fancies(x) for x in others)
    restless: (time - arrived(self)) / 4h
    expected: date_is_near and not is_at_the_spot
    engaged: on_a_date or date_is_near and is_at_the_spot
    delighted: feels(self, joy)
    hurt: feels(self, distress)
  behaviours: [eat, drink, find_food, find_drink, sleep, go_home, go_out, stroll, turn_up,
               approach, chat, flirt, ask_out, kiss, welcome, say_yes, complain]

  survival:
    - {when: [hunger, food, not crush], then: {eat: 1}}
    - {when: [hunger, not food, not engaged], then: {find_food: 1}}
    - {when: [thirst, water], then: {drink: 1}}
    - {when: [thirst, not water, not engaged], then: {find_drink: 1}}
    - {when: hunger, then: {sleep: 0}}
    - {when: thirst, then: {sleep: 0}}

  habits:
    - {when: [hunger, food], then: {eat: 0.8}}
    - {when: [night, at_home], then: {sleep: 0.9}}
    - {when: [night, not engaged], then: {go_home: 0.8}}
    - {when: [not night, not evening, restless, not engaged], then: {go_home: 0.4}}
    - {when: [evening, not night, not engaged], then: {go_out: 0.3}}
    - {when: [not evening, not night, openness], then: {stroll: 0.15}}
    - {when: expected, then: {turn_up: 0.6}}
    - {when: [company, openness], then: {approach: 0.6, chat: 0.15}}
    - {when: [company, not openness], then: {approach: 0.08, chat: 0.07}}
    - {when: [company, arousal], then: {flirt: 0.3}}
    - {when: [company, not arousal], then: {flirt: 0.06}}
    - {when: [crush, dominance], then: {ask_out: 0.35, kiss: 0.5}}
    - {when: [crush, not dominance], then: {ask_out: 0.06, kiss: 0.15}}
    - {when: pleasure, then: {welcome: 0.95, say_yes: 0.9, complain: 0.3}}
    - {when: not pleasure, then: {welcome: 0.4, say_yes: 0.45, complain: 0.8}}
    - {when: delighted, then: {pleasure: 0.5, arousal: 0.3}}
    - {when: hurt, then: {pleasure: -0.9, dominance: -0.4}}
    - {when: [hunger, not delighted, not hurt], then: {pleasure: -0.2}}

  questions:
    dinner:
      ask: You are ravenous, and your dinner has just come. Somebody gorgeous asks if the other chair is free.
      answers:
        eat:
          say: It is, but I'm eating.
          rules: {when: [hunger, food, crush], then: {eat: 1, flirt: 0}}
        invite:
          say: It is. Have a chip.
          rules: {when: [hunger, food, crush], then: {eat: 0.6, flirt: 0.4}}
        leave_it:
          say: What dinner?
          rules: {when: [hunger, food, crush], then: {eat: 0.1, flirt: 0.9}}
    midnight:
      optional: true
      ask: It is nearly midnight, the talk is good, and you are up early tomorrow.
      answers:
        stay:
          say: One more.
          arousal: 0.5
          rules: {when: [night, company], then: {go_home: 0.2}}
        bed:
          say: I left an hour ago.
          arousal: -0.5
          rules: {when: [night, company], then: {go_home: 1}}
    sofa:
      optional: true
      ask: You have a date in half an hour, and the sofa is very comfortable.
      answers:
        go:
          say: I said that I'd be there.
          rules: {when: expected, then: {turn_up: 1}}
        forget:
          say: Was that tonight?
          rules: {when: expected, then: {turn_up: 0.12}}
    late:
      optional: true
      ask: Somebody stood you up last week, and has just walked in.
      answers:
        leave:
          say: I go straight over and ask why.
          dominance: 0.5
          rules: {when: company, then: {complain: 1}}
        forgive:
          say: I expect that there was a reason.
          pleasure: 0.5
          rules: {when: company, then: {complain: 0.1}}
    first_move:
      optional: true
      ask: You like somebody, and think that they like you. Who makes the first move?
      answers:
        mine:
          say: I do.
          dominance: 1
          rules: {when: crush, then: {ask_out: 0.5}}
        theirs:
          say: They do, or nobody does.
          dominance: -1
          rules: {when: crush, then: {ask_out: 0}}
    blind_date:
      optional: true
      ask: Somebody whom you hardly know asks you out.
      answers:
        why_not:
          say: Why not?
          openness: 1
          rules: {when: company, then: {say_yes: 1}}
        busy:
          say: I'm busy that night, whichever it is.
          openness: -1
          rules: {when: not crush, then: {say_yes: 0}}
    compliment:
      optional: true
      ask: A stranger admires your coat.
      answers:
        glow: {say: That makes my day., pleasure: 1}
        suspect: {say: I wonder what they want., pleasure: -1}
    crowd:
      optional: true
      ask: You walk into a room full of people whom you don't know.
      answers:
        mingle:
          say: I start at one end.
          openness: 1
          rules: {when: company, then: {approach: 0.9}}
        corner:
          say: I find the dog.
          openness: -1
          rules: {when: company, then: {approach: 0}}
