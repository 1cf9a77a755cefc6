# Yes, no and the other short answers. Each pack says what they amount to.

word_lists:
  yes:
    - (yes|yeah|ok|alright|sure|fine|absolutely|definitely|certainly|totally|indeed|exactly|precisely|agreed|affirmative)
    - (of course|for sure|sure thing|all right|naturally|obviously|undoubtedly|positively|gladly|si|oui|ja|yay|amen)
    - ((uh|ahh) huh|mhm|mhmm|mmhmm|okey dokey|okie dokie|roger|10 4|ten four|bingo|righto|indubitably|<you> bet|<you> betcha)
  no:
    - (no|negative|negatory|nein|nada|no way|no chance|(nuh|uh) uh|nix|no siree)
  no_fear:
    - (never|no can <do>|not a chance|not in a million years|not on your life|by no means|over my dead body)
    - (forget <it>|out of the question|no way in hell|no way jose|(not|never) [going to] happen|thumbs down|as if)
    - (under no circumstances|in your dreams|dream on|hard pass)
  true: [true, right, correct, accurate, valid, factual, truthful, proper, appropriate, right enough, true enough, a fact, the truth, (the|indeed the) case, spot on, affirmative,
         confirmed, positive, "[a] [definite|big] yes", on point, on the money, legit]
  false: [false, wrong, incorrect, untrue, inaccurate, invalid, mistaken, erroneous, a lie, a mistake, an error,
          "[a] [definite|big|hard|firm] (no|negative)", nonsense, bogus, "(way|completely|totally) off", off base, mixed up, backwards, a falsehood, fiction]
  statement: [statement, answer, response, information, info, assumption, assessment, claim, reply, thing]
  fine: [fine, ok, alright, all right, acceptable]
  echo: ["(i|he|she|they) (is|was|do|will|would|can|should|have|didst)", "(it|that|we|you|this) (is|was|do|will|would|can|should|didst)"]
  by_me: ["(by|with|to|for) me"]

hears:
  yes:
    opposite: no
    say:
      - "[<very>|hell|heck|fuck] <yes> [<yes>] [<thanks>]"
      - <yes> <echo>
      - i (do|will|is|would|can|didst)
      - (it is|<it> <is> so|please <do>|<you> can say <it> again|<it> sure <is>|it do|<it> <is> indeed|(very|jolly) well|will do|make <it> so|so be it|we can do that)
      - "[<yes>] [<i_think>] [<it>] [<statement>] [<is_like>|(appears|seems) to be] [<very>] <true> [<statement>]"
      - "[<yes>] [<i_think>] <you> (is|<have> got <it>|got <it>|guessed|have it) [<very>] <true>"
      - "[<yes>] [<i_think>] <it> [<idea>] <is_like> [<very>] (<fine>|<plain_good>|nice) [<idea>] [<by_me>]"
      - "[<yes>] [sounds] [like] [<very>] (<fine>|good|great|cool|perfect|awesome|excellent|brilliant|nice) [<by_me>]"
      - "[what] (<plain_good>|nice|smart) <idea>"
      - (sounds like a plan|deal|fair enough|makes sense|checks out|suits me|count me in|i <is> in|i <is> down|i <is> game)
      - ((<it>|whatever) works [<by_me>]|works <by_me>|<it> will do|<you> got <it>|<you> nailed <it>|<you> said <it>|right on)
      - "[<yes>] [i] [<very>] (agree|concur|approve|accept|confirm|consent|affirm|go along) [<it>|with (<you>|<it>)]"
      - i (second|support|like|love) <it> [<idea>]
      - i <is> (<fine>|cool|happy|good|on board|up for|in favour|in favor|all for|down) [with] <it>
      - i <is> (on board|in favour|in favor|in agreement|with <you>)
      - "[<yes>] <i_think> (so|yes|it is|that is it)"
      - ((my|the) (answer|vote|response) (<is>|would be|will be|must be)|i (vote|say|said|mean|meant|choose|pick)|go with) <yes>
      - (go (ahead|for <it>|on)|let us (do (it|that|this|so)|go for it)|do it|by all means|with pleasure|thumbs up)
      - (if <you> (want|like|insist|say so)|<you> (win|<have> convinced me|convinced me)|i (give in|guess|suppose))
      - i <would> (love|like|be happy|be glad) (to|<it>)
      - i want <it>
      - "[<yes>] <it> <is> [<very>] what i (want|meant|said|need|think)"
      - i know <it> [is] <true>
      - (me too|same|same here|i know right|<it> <is> <it>)

  # It has no opposite, since "no, not that" is no yes.
  no:
    - "[<very>|hell|heck|fuck|ew|yeah] [<very>] <no> [<no>] [<thanks>]"
    - "[<no>] [<very>|hell] not [really|at all|that|this|that one|now|today|exactly|for me|this time]"
    - <no> <echo> not
    - "[<no>] <no_fear>"
    - (far from <it>|on the contrary|(rather|exactly) the opposite)
    - "[<no>] [i] [<very>] (disagree|refuse|decline|deny|disapprove|reject|beg to differ|doubt <it>) [<it>|with <you>]"
    - "[<no>] i (would (rather|prefer)|think|guess|hope|believe|is afraid|would say|suppose) not"
    - "[<no>] (let us|we (should|better|had better)|better|please do) not"
    - ((my|the) (answer|vote|response) (<is>|would be|will be|must be)|<i_think>|i (vote|choose|pick)|go with) <no>
    - i (have|is going|need|must) to (say|go with) <no>
    - i (<is> (against|opposed to) <it>|object [to <it>])
    - i (is afraid|fear) <it> is not <true>
    - i (said|mean|meant|told you) no
    - "[<it> <is>] (no good|in no way <true>|not my (answer|choice)|(far|further|furthest) from the truth)"
    - (<it> makes no sense|not that i (know|is aware) of|hardly|<no> cancel <it>|nothing could be further from the truth)
    - <no> <it> (<is>|would be) not [<very>] (<true>|<fine>|<plain_good>|it|possible|necessary|what i (meant|said|want))
    - <it> is not (possible|necessary|what i (meant|said|want|asked))
    - <no> i do not (think (so|that is <true>)|agree|believe (so|that|it is <true>)|want (to|that|it|this one))

  untrue:
    opposite: yes
    say:
      - "[<no>] [<i_think>] [<it>] [<statement>] [<is_like>|(appears|seems) to be] [<very>] <false> [<statement>]"
      - "[<no>] [<i_think>] <you> (is|<have> got <it>|got <it>|have it) [<very>] <false>"
      - "[<no>] [<i_think>] <it> [<idea>] <is_like> <bad> [<idea>]"
      - "[what] <bad> <idea>"
      - i <hate> <it> [<idea>]

  # A yes that holds a negation of its own.
  no_objection:
    - (<yes> why not|why not|i do not see why not|(no|without a|without) (doubt|question) [about <it>]|no (objection|complaints) [here|from me])
    - i (do not mind|have no (objection|problem)|could not agree more|can not (argue|disagree) [with <it>])
    - can not (argue|disagree) with <it>

  unsure:
    - i (do not know|is not sure)
    - i (have no (idea|clue)|do not care|can not decide|can not think of (any|anyone|anything))
    - (no (idea|clue)|not sure|beats me|who knows|whatever <you> (want|like|think)|up to <you>|<you> (decide|choose|pick))

  thanks:
    - <thanks>

  no_matter:
    - (no (problem|worries|harm done|hard feelings|big deal)|do not worry [about it]|never mind|<it> do not matter)
    - (all good|<we> <is> (good|cool|fine|ok)|forget about <it>|water under the bridge|<it> happens)

  indifferent:
    - (whatever|who cares|big deal|meh|and your point <is>|get over <it>|deal with <it>|tough luck|yeah right)
    - i (do not (care|give a (damn|shit|fuck|crap))|could not care less)
