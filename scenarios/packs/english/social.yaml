# What a player can type for the moves of the social pack.

import: english

word_lists:
  you_are:
    - "[<i_think>] <you> <is_like>"
    - "[<i_think>] (your|<you> <have> always been|<you> look|<you> sound)"
  belongings: [hair, haircut, outfit, dress, style, clothes, shoes, smile, eyes, face, voice, taste, jokes,
               laugh, colour, color, top, shirt, makeup, nails, buns, baking, cooking, handwriting, personality, sense of humour,
               sense of humor, attitude, breath, look, house, kitchen, notebook, energy]
  wrongdoing: [about, for, that i, if i, i (said|called|hurt|upset|yelled|snapped|lied|is)]

hears:
  insult:
    opposite: flatter
    also: [reply_to_insult(insulting), reply_to_flattery(insulting)]
    say:
      - <you_are> <bad>
      - <you_are> [<very>] {flaw} [<person>]
      - <you> <bad> [<bad>]
      - <you_are> (<bad>|dumber|uglier|thicker) than ...
      - your <belongings> (looks|smells|sounds) like a ...
      - <you_are> not <good>
      - <you_are> <bad> (as|like) a ...
      - "[<i_think>] <you> [<very>] <stinks>"
      - (why (<is> <you>|<do> <you> <have> to be|must <you> be)|<is> <you>|could <you> be any more) [always] <bad>
      - (stop|quit) (being|acting [like]) (<bad>|{flaw})
      - what (a|an|one) <bad>
      - i [<very>] <hate> (<you>|your <belongings>|your guts)
      - your (<belongings>|ideas) (<is_like> <bad>|<stinks>)
      - <you> <have> [got] <bad> (<belongings>|ideas)

  # Abuse that a negation does not turn into praise.
  abuse:
    do: [insult]
    also: [reply_to_insult(insulting), reply_to_flattery(insulting), reply_to_apology(refuse), brush_off,
           reply_to_memory(insulting)]
    say:
      - "[<very>] (idiot|moron|stupid|dumbass|loser|nerd|dork|jerk|bitch|asshole|liar|weirdo|imbecile|cunt|twat)"
      - shut (up|it|the (fuck|hell) up|your (mouth|face|trap|gob)) [<bad>]
      - (be quiet [already]|stop talking|zip <it>|put a sock in it|go away|get lost|get out|drop dead|bite me|get a life|grow up) [<bad>]
      - (fuck|screw|damn|sod|f|fk|eff) (you|off|yourself|u) [<bad>]
      - ((piss|buzz|bugger|back|shove) off|go to hell|go (die|fuck yourself|screw yourself)|kiss my ass|up yours)
      - (nobody|no one) [even] (likes|loves|wants|can stand|cares about|asked) <you>
      - (nobody|no one) (asked|cares what you think)
      - (everyone|everybody) <hate> <you>
      - i can not <bear> <you>
      - (do not be|<you> do not <have> to be) (<bad>|{flaw})
      - (<do> <you> <have> a brain|use your (brain|head) [for once]|what is (wrong with <you>|your problem)|who asked <you>|get over yourself|shame on <you>|how dare <you>)
      - (i wish (i never met you|you would (leave|disappear|shut up))|you think you (know everything|is better than))

  flatter:
    opposite: insult
    also: [reply_to_flattery(warm)]
    say:
      - <you_are> <good>
      - <you_are> [<very>] {virtue} [<person>]
      - <you_are> <good> (i know|in the world|at (this|that|everything)|i have ever (met|had|known))
      - "[<i_think>] <you> [<very>] <shines>"
      - i [<very>] <like> (<you>|your <belongings>|(being|hanging out) with <you>)
      - "[<very>] (love|adore) (<you>|your <belongings>)"
      - your (<belongings>|ideas) <is_like> <good>
      - <you_are> <good> at ...
      - (looking|you look) (good|great|fine|sharp|fabulous) (<vocative>|girls|{to})
      - "[that] <belongings> (looks <good> on|suits) <you>"
      - <you> [always] <have> [got] <good> (<belongings>|ideas)
      - "[what] (nice|cute|cool|great|lovely|beautiful|pretty) <belongings>"
      - <you> (throw|make|have|give|tell|bake) the best ...
      - what a <good> (friend|person) you is
      - i <is> (lucky|glad|happy|grateful) (to (have|know) <you>|<you> is my friend|we is friends)
      - (i <is> proud of <you>|i look up to <you>|<you> mean (a lot|the world|so much) to me|well done|(good|great|nice) (job|work))
      - (what would (i|we) <do> without <you>|i wish i is (like you|as <good> as you)|you always know what to (do|say))
  # Praise that holds a negation of its own.
  extol:
    do: [flatter]
    say:
      - (nobody|no one) <is> as <good> as <you>
      - (nobody|no one) <is> (<good>|cooler|nicer|smarter|prettier|funnier|kinder) than <you>
      - (nobody|no one) ... (like|as well as|better than) <you> do
      - (nobody|no one) (plans|throws|does|makes|knows|understands) ... (like|as well as|better than) <you>
      - "[i] could not (ask|wish) for <good> [than <you>]"
      - <you> <is> never <bad>

  apologize:
    - <sorry>
    - do not be (mad|angry|upset|cross) [(at|with) me]
    - i <is> wrong (to|about) ...
    - <sorry> <wrongdoing> ...
    - <sorry> <it> <is> (<bad>|harsh|wrong|uncalled for) [of me]
    - (say|saying) <sorry>
    - <sorry> for (being|calling you|saying you is) (<bad>|{to})
    - <sorry> (i|that i|if i) (said|called) (<you>|you is) <bad>
    - i (do not mean|never meant) to (hurt|upset|offend|insult|be) ...
    - i should not have (said|called) <you> [is] <bad>
    - (can we|let us) (be friends [again]|make up|start over)

  forgive:
    do: [reply_to_apology(forgive)]
    opposite: bear_a_grudge
    say:
      - "[i] forgive (<you>|{to})"
      - (<you> <is> forgiven|[i] accept (your|the) apology|apology accepted|thanks for (apologizing|saying (that|sorry)))
  bear_a_grudge:
    do: [reply_to_apology(refuse)]
    say:
      - (too late|too little too late|save <it>|sorry is not (good enough|enough)|not good enough|i <is> still (mad|angry|upset))
      - (<you> is not sorry|<you> do not mean <it>|keep your apology)

  hurt:
    do: [reply_to_insult]
    say:
      - (ouch|ow|<it> hurts [me|my feelings]|<you> (hurt|<is> hurting) (me|my feelings)|i <is> (hurt|offended|upset))
      - <it> <is> [<very>] (<unkind>|harsh|unfair|uncalled for|hurtful|not (nice|fair|kind))
      - (why would <you>|how (could|can) <you>) say (that|such a thing)
      - (take <it> back|leave me alone|stop <it>|excuse me|do not (patronise|patronize|lecture) me)
  laugh_it_off:
    do: [reply_to_insult(warm)]
    say:
      - (funny one|good one|nice try|guilty as charged|love <you> too|i can take <it>|<you> got me there|touche|none taken)
  hit_back:
    do: [reply_to_insult(insulting)]
    say:
      - (look who is talking|takes one to know one|speak for yourself|says <you>|<you> <is> one to talk|no (you|u)|your mum)
  return_it:
    do: [reply_to_flattery(warm), reply_to_insult(insulting), reply_to_greeting, reply_to_goodbye]
    say:
      - (<you> too|so is you|same to <you>|[right] back at <you>|likewise) [as well]
  touched:
    do: [reply_to_flattery(warm)]
    say:
      - <it> (<is> (sweet|kind|nice|lovely) of <you>|<is> so sweet|means a lot|made my day)
      - (you is making me blush|i <is> (flattered|touched|blushing))
  take_it_as_due:
    do: [reply_to_flattery]
    also: [reply_to_memory]
    say: [i know, i try, <do> <you> (think so|mean <it>)]
  see_through_it:
    do: [reply_to_flattery(insulting)]
    say: ["(stop|quit) (sucking up|flattering me)", flattery will get you nowhere, spare me]

  reminisce:
    - "[do you] (remember|recall) [when|the time|that time|how] ... {matter} ..."
    - (thanks for|thanks [you] again for|i is grateful|i will never forget|i still think about) ... {matter} ...
    - "[do you] remember (when|the time|<it> time|the old days|the good times) ..."
  reply_to_memory:
    opposite: forget_it_happened
    say:
      - i remember [it|that]
      - (good [old] times|those <is> the days|any time|<you> <is> welcome|that is what friends is for|i would <do> <it> again)
  remember_well:
    do: [reply_to_memory]
    say: [how could i forget, i will never forget (it|that|this)]
  forget_it_happened:
    do: [reply_to_memory(insulting), brush_off]
    say: [i forgot (it|that|about that), <it> never happened]
  bring_up:
    - (i is still (mad|angry|upset|hurt)|i have not (forgotten|forgiven you)|i can not believe you) ... {matter} ...
    - (we need to talk about|you hurt me with|you never apologized for|you owe me an apology for) {matter}
    - (you owe me an apology|<you> never (apologized|said sorry)|i have not forgotten what you (did|said)|i have a bone to pick)
    - (<you> (<modal>|<have> to|[had] better) (apologize|say sorry|be sorry) [to me]|<is> <you> sorry|i (want|deserve|expect) an apology)
  brush_off:
    - (<it> <is> (ages|years|months|a long time) ago|let <it> go|not <it> (old thing|business)|<you> <is> overreacting|<you> deserved <it>)
    - (<it> <is> (just|only) a joke|i is not sorry|<it> is not my fault|i do (nothing|not do anything) wrong|drop <it>)
  intervene:
    - (leave {friend} alone|(lay off|stop picking on|stop attacking|stop bullying|be nice to|go easy on) {friend})
    - (stop being|do not be) (<unkind>|horrible|hard) (to|on|with) {friend}
    - (do not (talk|speak) to {friend} like that|{friend} do not deserve (that|it|this)|apologize to {friend})

  yes: {also: [reply_to_apology(forgive), reply_to_memory, reply_to_flattery, reply_to_insult(warm)]}
  no: {also: [reply_to_apology(refuse), brush_off, reply_to_insult, reply_to_flattery, reply_to_memory(insulting)]}
  untrue: {also: [brush_off, reply_to_insult, reply_to_flattery, reply_to_memory(insulting)]}
  no_objection: {also: [reply_to_apology(forgive)]}
  thanks: {do: [reply_to_flattery(warm)], also: [reply_to_apology(forgive), reply_to_memory, reply_to_insult(warm)]}
  no_matter: {do: [reply_to_apology(forgive)], also: [reply_to_memory, reply_to_insult(warm)]}
  indifferent:
    do: [brush_off]
    also: [reply_to_insult(warm), reply_to_flattery(insulting), reply_to_memory(insulting), reply_to_apology(refuse)]
