# The ways to say hello, goodbye, thanks and sorry.

word_lists:
  hello:
    - (hi|hello|hey|yo|howdy|greetings|salutations|hola|bonjour|aloha|ahoy|hiya|namaste|gday|ayo|oi|shalom|wotcha)
    - "[good|top of the] (morning|afternoon|eve)"
    - (good day|welcome back|long time no (see|<talking>)|[i] have not seen <you> (in|for) (ages|a while|so long|forever)|look who <it> <is>|knock knock|i <is> (here|back)|guten tag)
    - "[it is|i is] (<pleasant>|glad|happy|pleased) (to see|to meet|see) <you> [again]"
    - "[it is] <pleasant> to (talk|speak|chat) (to|with) <you> (again|at last)"
    - "[it is] (<pleasant>|glad|happy) to (hear from|be (talking|speaking|chatting) (to|with)) <you>"
  faring: [doing, going, feeling, keeping, faring, holding up, getting on, coming along, hanging, been, treating you, been up to]
  well: [well, good, ok, alright, all right, fine, great]
  ones_life:
    - (things|everything|life|tricks|stuff|business|<it> all)
    - (your|the) (day|morning|afternoon|eve|night|week|weekend|life|family|world|mood)
  how_are_you:
    - how (<is> <you>|<have> <you> been|<you> been|<you> doing)
    - how (<is> <you>|<have> <you> been|<do> <you>) <do>
    - how <do> <you> feel (today|now|this (morning|eve))
    - how <is> [my favourite] <vocative> [doing]
    - how [is|have] <you> [been] (feeling|keeping|faring|holding up|getting on)
    - how (goes <it>|<is> <it> (going|hanging)|(is|have) <it> been)
    - how [is|have] <ones_life> [<faring>] [<faring>] [with <you>|for <you>|on your (end|side)]
    - what (up|<is> (up|new|good|happening|cracking|crackalackin|popping|shaking))
    - what <is> going on [with <you>]
    - what (<is> cooking|<is> the (word|haps|good word)|(<is>|<have>) <you> [been] up to)
    - (<is> <you>|<you>|<have> <you> been) (doing|feeling|keeping|having been) <well>
    - (<is> <you>|<have> <you> been) <well>
    - <you> (ok|alright|all right|good)
    - (<is>|<have>) (<ones_life>|all) [going|been] <well> [with <you>|for <you>]
    - (everything|things) [going] <well> [with <you>|for <you>]
    - (<is> <you>|<have> <you>) (having|enjoying) a <pleasant> (day|morning|week|eve)
    - "[i] (hope|trust) (<you>|<ones_life>|all) <is> [doing|going|feeling|having a] <well> [day]"
    - how (<you>|<ones_life>|it) (<is>|<have> been|<is> been) [<faring>]
    - anything new
  wondering: [tell me, let me know, "i [would] (want|like|wanted) to know", i <is> wondering, i wonder, may i ask]
  pleasant: [nice, good, great, lovely, fun, wonderful, pleasure, pleasant, awesome, cool, fantastic, delight, joy,
             enjoyable, amazing, excellent, blast, real, swell, terrific, beautiful, safe, blessed, interesting]
  talking: [talk, chat, speak, conversation, converse, catch up, hang out, discussion, interact, visit]
  later: [later, soon, tomorrow, around, again, next time, next week, in a (bit|while|few), sometime,
          "(some other|another) (time|day)", "on (monday|friday|saturday|the flip side)", at school, shortly, in the morning, tonight]
  leaving: [go, leave, run, head (out|off|home), get going, take off, be off, dash, bounce, jet, split, go home,
            sign off, log off, get out of here, hit the road, go to (bed|sleep), say bye, scoot, roll, depart, be on my way, leave <you>]
  farewell:
    - "[good|bye|buh] bye [bye]"
    - ([i bid <you>] (farewell|adieu)|fare (thee|<you>) well|adios|ciao|au revoir|sayonara|cheerio|toodles|toodle oo|ta ta|tata|auf wiedersehen|arrivederci)
    - (hasta (la vista|luego)|bon voyage|godspeed|hejda|peace out|peace|deuces|(so|for so) long|over and out|signing off|logging off)
    - (good night|night night|night|nighty night|sleep (well|tight)|sweet dreams|later [alligator|gator])
    - "[i will] (see|catch) <you> [<later>] [alligator]"
    - "[i will] (talk|chat|speak|catch up|be back|see <you>|smell <you>) [(to|with) <you>|you] <later>"
    - (hope to|let us|look forward to) (see|<talking>) [(to|with) <you>|you] <later>
    - "[i] look forward to (our|the) next <talking>"
    - <you> (can|may|is free to) (go|leave) [now]
    - (until|till|til) (<later>|<we> (meet|<talking>) again|then)
    - (take care [of yourself]|take <it> easy|(be|stay) safe|safe travels|all the best to <you>|best wishes|keep in touch)
    - "[i hope you] (have|enjoy|wish you) (a|the|your) <pleasant> (day|night|one|eve|weekend|afternoon|rest of (your|the) day)"
    - enjoy [the rest of] (your|the) (day|night|eve|weekend)
    - "[it is|it have been|it is been|this is] <pleasant> [to] <talking> [(to|with) <you>]"
    - "(<it> was|<it> <have> been) <pleasant> [to] (seeing|meeting) <you> [again]"
    - <it> (have been|is been|was [ever]) (fun|real|a pleasure|a blast)
    - <it> (<have> been|<is> been) (nice|great|lovely|good)
    - <it> <is> a pleasure
    - i (enjoyed|loved|liked) (our|this|the|your|talking) [little] [<talking>|company] (talk|chat|conversation|you|time)
    - i enjoyed [our] <talking>
    - "[i is] (glad|happy) (we|i|to) [got to|could] <talking> [(to|with) <you>]"
    - thanks [you] for (the|our|this|your) [<pleasant>] <talking>
    - thanks [you] for <talking> [(to|with) me]
    - "[i] (have to|got to|<have> got to|need to|must|should|better|had better|<is> going to|<is> about to|will) <leaving>"
    - i <is> (leaving|going (now|already|away)|going home|off|out|out of here|outta here|outtie|gone|heading (out|off|home)|signing off)
    - i want to (leave|go home|go (now|already|away))
    - "[it is] time [for me] to <leaving>"
    - (i <is>|we is) (done|finished|through) [here|<talking> [(to|with) <you>]|for (now|today|the day)]
    - <it> (<is> all|will be all|<is> everything|<is> <it> for (now|today)) [i (need|wanted|have)] [for (now|today)]
    - (end|finish|stop) (this|the|our) <talking>
    - (this|the|our) <talking> <is> (over|done|finished)
  thanks:
    - "[many] (thanks|thank <you>|cheers) [a (lot|bunch|million|ton)] [for (everything|[all] (your|the) (help|time|assistance)|helping [me]|that)]"
    - "[i] appreciate (it|that|(your|the) help)"
    - <you> <is> [a] [great|big] help
  sorry:
    - "[i is] [<very>] [<very>] sorry"
    - "[i] [want to|would like to|must|sincerely|<very>] apologize"
    - "[my|sincere|my (sincere|deepest)] apologies"
    - (i owe you an|[please] accept my) apology
    - ([can <you>] forgive me|pardon me|[<it>] will not happen again|i hope <you> is not (mad|angry|upset)|my bad|my mistake|mea culpa|i beg your (pardon|forgiveness)|i hope you can forgive me)
    - "[it is] my fault"
    - i (take (it|that|it all|everything|what i said) back|take back what i said|regret (it|that|saying|what i (said|did)))
    - i (feel (bad|awful|terrible|guilty|horrible)|(messed|screwed|fucked) up|went too far|overreacted|made a mistake)
    - i <is> (wrong|out of line|out of order|ashamed|mean|rude|nasty|cruel|unkind|unfair|a jerk|an idiot|a bitch|horrible|harsh)
    - <it> <is> (<bad>|wrong|unfair) of me
    - i (do not mean (it|that|to|what i said)|(should not|never should) have (said|done|called|yelled|shouted|snapped)|never meant (it|to|that))
