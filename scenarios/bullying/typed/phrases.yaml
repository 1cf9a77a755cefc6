# What John's friend can type to him.

import: english

word_lists:
  advice:
    - "[<i_think>] (you (<modal>|have to|had better|gotta)|try [to]|how about [you]|what if <you>|i would|best to|<you> want to)"
    - (if i is you i would|my advice <is> [to]|next time|<it> <is> (best|better) to|the best thing <is> to)
  bully: [him, luke, them, it, that, the bully, the bullies, that bully, his friends, what he says, the teasing]
  grown_up:
    - (someone|somebody|anyone|[your|a|the] (teacher|adult|grown up|grownup|mum|dad|father|parents|family|friend))
    - ([your|the] (head|headteacher|headmaster|principal|counsellor|counselor|staff|school|police)|(miss|mrs|mr|ms) ...)
  not_that_way: ["(do not|never|instead of) (<fighting>|<ignoring>|<telling>)"]
  fighting:
    - (fight|hit|punch|push|shove|kick|strike|answer|shout|talk) [<bully>] back
    - (fight|hit|punch|push|shove|kick|smack|slap|thump|deck|attack|confront|face|challenge) <bully> [in the (face|nose)]
    - (stand up|stick up) (to <bully>|for yourself)
    - (fight|defend yourself|stand your ground|retaliate|get (revenge|even|your own back)|be (tough|firm|assertive))
    - (beat <bully> up|kick his (ass|butt|arse)|teach <bully> a lesson|show <bully> who is boss|learn (karate|to fight))
    - (tell|make) <bully> [to] (stop|back off|get lost|go away|leave you alone|shut up|no)
  ignoring:
    - (ignore|avoid|blank) [<bully>]
    - (walk (away|off|past)|(stay|keep) (away|clear) [from|of] [<bully>]|keep out of his way|turn the other cheek)
    - (pay [<bully>] no (attention|mind)|take no notice|rise above <it>|(laugh|shrug|brush) <it> off|let <it> go) [<bully>]
    - (pretend|act like) (he is not there|you (do not|can not) (care|hear [him]|see [him])|he do not exist)
    - ((keep|stay) (calm|quiet|cool)|keep your head down|keep walking|say nothing|<do> nothing|he will get bored)
  telling:
    - (tell|inform|(talk|speak|go) (to|with)|confide in|ask|call|find|get) <grown_up> [about (it|him|luke|this)|for help|you trust|what (happened|(he|luke) (<do>|said|is doing))|everything]
    - (report|tell on|snitch on) <bully> [to <grown_up>]
    - ((get|ask for|seek|find) help [from <grown_up>]|let <grown_up> know|speak up|<grown_up> (should|needs to) know)

hears:
  advise_fighting:
    do: [advise(fight_back), coax(fight_back)]
    say:
      - "[<not_that_way>] [<advice>] [why not|why do not you] <fighting>"
      - do not let <bully> (push you around|get away with (it|that|this)|win|walk all over you|bully you)
  advise_ignoring:
    do: [advise(ignore_it), coax(ignore_it)]
    say:
      - "[<not_that_way>] [<advice>] [why not|why do not you] <ignoring>"
      - (do not|never) (react|respond|listen to <bully>|pay [any] attention [to <bully>]|let <bully> (get to you|see|bother you))
      - do not give <bully> (a reaction|the satisfaction|what he wants|[any] attention)
  advise_telling:
    do: [advise(tell_someone), coax(tell_someone)]
    say:
      - "[<not_that_way>] [<advice>] [why not|why do not you] <telling>"
      - (do not keep (it|this) (to yourself|secret)|<have> <you> (told|talked to) <grown_up>)

  coax:
    - (think (again|about <it> over)|reconsider|come on|go on|trust me|believe me|i insist|pretty please|<do> <it> for me)
    - (try (it|again|anyway|once more|one more time)|give <it> (a|another) (try|go|shot|chance)|<it> <is> worth (a try|a shot|it))
    - (you can do (it|this)|<it> (will|might|could) (work|help|be different)|do not give up|<is> <you> sure|why not|please please)
    - what have you got to lose
  ask_how:
    - "[<hello>] [<wondering>] <how_are_you>"
    - how (<do> <it> [make you] feel|<do> <you> feel|<you> feel) [about (it|that|this)]
    - (what (happened|<is> wrong|<is> the matter|<is> bothering <you>|<do> (he|luke) <do>)|tell me (about it|more|everything|what happened))
    - (is you|<do> <you> feel) (hurt|scared|sad|upset|afraid|angry|worried|frightened)
    - (<do> (he|luke|it) hurt [you]|[do you] want to talk [about it]|talk to me|what <do> <you> (want to do|think))
  comfort:
    - <sorry> [(that|this|it) happened [to you]|to hear (that|it)]
    - (it|everything|things|you) (will|<is> going to) (be (<fine>|better)|get better|work out|pass)
    - (it is not your fault|<you> (is not alone|do not deserve <it>|<do> nothing wrong)|there is nothing wrong with you)
    - (do not (worry|cry|be (sad|scared|afraid|upset)|feel bad|blame yourself)|cheer up|chin up|hang in there|hugs|poor (you|thing|john))
    - i (<is> (here for you|on your side|with <you>|your friend)|have [got] your back|understand|care about you|<like> <you>|know how you feel)
    - <it> (is|sounds|must (be|have been)) (<bad>|hard|tough|scary|sad|<fine>)
    - (luke|he) (<is> <bad>|<stinks>)
  praise:
    - <you> <is_like> <good>
    - <it> (<is> (<good>|brave of <you>)|took (guts|courage))
    - (well done|(good|great|nice) (job|work|going)|good (for|on) <you>|way to go|bravo|congratulations|congrats|keep <it> up)
    - ([i is] proud of <you>|you (did (it|well|great|good|the right thing)|showed him|stood up to him))
  see_off:
    - "[<thanks>] <farewell> [<farewell>]"
    - (good luck|off <you> go|go back to class|run along)
