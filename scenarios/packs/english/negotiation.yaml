# What a player can type for the moves of the negotiation pack.

import: [english, english/opinions]

word_lists:
  invite: [invite, ask, add, include, bring, bring along, call, text, put down, write down, put, let, welcome]
  choose: [get, have got, pick, choose, go with, go for, take, try, use, order, buy, serve, make, eat, drink, play,
           listen to, put on, dance to, vote for, consider, "(have|hold|do|throw|host) (it|the party) (in|at|on)", be in]
  shall_we: [let us, "<modal> <i>", "<i> <modal>", "<i> (want|<would> (like|love)|need|is going) to", how about we,
             what if we, what <do> <you> say we, "i (say|suggest|propose|vote) we", "(it would be|would it be) (<good>|<fine>) (to|if we)", do you want to]
  come: [come, come along, come over, join, join us, attend, be invited, be there, be included, be on the list, tag along,
         show up, get an invite]
  there: [there, here, around, along, over, "[to] <come>", "(at|to|in) (the|my|our) (party|house)", "(on|to) the [guest] list"]
  exclude: [skip, exclude, drop, ban, veto, reject, scrap, ditch, avoid, uninvite, remove, forget, forget about, nix,
            leave out, cross off, cross out, rule out, pass on, say no to, vote against, scratch, oppose]
  majority:
    - "[the] majority [rules|wins|decides|vote]"
    - ([it is] two (against|to|versus|vs) one|[you is] (outvoted|outnumbered|overruled))
    - let us (vote|take a vote|put it to a vote)
  rather_than: [instead of, rather than, in place of]
  opinion: [opinion, view, take, thoughts, feelings, impression, stance, verdict]

hears:
  suggest:
    opposite: reject
    also: [accept]
    say:
      - "[<i_think>] <shall_we> [<very>] <invite> {option} [<there>|in|down]"
      - <invite> {option} [<there>|in|down]
      - "[<i_think>] (pick|choose|go with|go for|order|get|play|put on|vote for) {option}"
      - "[<i_think>] <shall_we> [<very>] <choose> {option} [<there>]"
      - "[<i_think>] <shall_we> [<very>] (have|do|say) {option} [<there>]"
      - (what|how) about [<invite>|<choose>] {option}
      - "[<i_think>] (<modal> {option}|{option} [should|must|could|needs to|ought to|have to|have got to|deserves to]) <come>"
      - what if {option} (came|comes|joined)
      - "[<i_think>] <i> [<very>] (want|need|<would> (like|love|prefer)|crave|feel like) {option} [<there>]"
      - "[i] [would like to|want to] (suggest|propose|nominate|recommend) {option}"
      - (i (vote|is thinking [of|about])|my (suggestion|pick|choice|idea|vote) is) {option}
      - (<it> would be|would <it> be) (<good>|<fine>) (if|to have|with) {option} [came|<there>]
      - "{option} <would> <is> [a] (<plain_good>|nice) [<idea>|addition]"
      - "{option} <would> work"
      - next up {option}
      - "{option} (duh|ftw|for the win|all the way|obviously|of course)"
      - (anyone|who) [is] (want|up for) {option}
      - (is it <fine> if|do you mind if) (<i> <invite> {option}|{option} <come>)
  # A suggestion that holds a negation of its own.
  urge:
    do: [suggest]
    also: [accept]
    say:
      - why (not|do not <i>) [<invite>|<choose>] {option}
      - (do not|let us not|<i> (can|must|should) not) (forget [about|to <invite>]|leave out) {option}
      - (<i> can not have (a|the) party|it is not a party|it would not be the same) without {option}
      - i can not wait (to (see|have|<invite>|<choose>)|for) {option} [<there>]
      - (should not|can not) (<i> <invite> {option}|{option} <come>)
  name_one:
    do: [suggest]
    opposite: reject
    say: ["maybe {option}"]
  suggest_warmly:
    do: [suggest(warm)]
    also: [accept(warm)]
    say:
      - (pretty please|i beg <you>) [<shall_we>] (<invite>|<choose>) {option}
      - it would (mean a lot|make me happy) [to me] if {option} (came|<come>)
  suggest_rudely:
    do: [suggest(insulting)]
    say:
      - (<i> <invite> {option}|{option} is coming) (whether you like it or not|end of story|deal with it|period)

  yes: {do: [accept], also: [inform_attitude(in_favour)]}
  no_objection: {do: [accept], also: [inform_attitude(in_favour)]}
  accept:
    opposite: reject
    also: [inform_attitude(in_favour)]
    say:
      - <yes> [to] {option} [<modal> <come>]
      - <yes> [<shall_we>] (<invite>|<choose>) {option} [<there>]
      - "{option} (yes|sure|it is|<is> in|gets my vote|have my vote|<is> welcome|works [<by_me>]|will do|suits me)"
      - "[<yes>] [<i_think>] {option} <is_like> <fine> [<by_me>]"
      - "[<yes>] {option} (<is_like> (good|great|cool|perfect) <by_me>|sounds (<plain_good>|nice) [<by_me>])"
      - "[<yes>] {option} is a (good|great|fine|perfect) (idea|call|choice|pick|suggestion)"
      - "[<yes>] {option} (can|may|is allowed to) (come|join|stay) [along|over]"
      - "[<yes>] i is (<fine>|cool|happy|good|down|on board|up|in favour|in favor|all for) (with|for|of|about) [<invite>] {option}"
      - "[<yes>] i (agree|accept|approve|support|second|say yes|vote yes|can live) [about|with] [<invite>] {option}"
      - count {option} in
      - <yes> i (want|<would> (like|love)) {option} [<there>]
      - i <would> <is> (happy|glad) to (have|<invite>) {option}
      - (good|great) (idea|call|choice) [<invite>] {option}
  tolerate:
    do: [accept]
    also: [inform_attitude(in_favour)]
    say:
      - "[i] (do not mind|would not mind|have nothing against|[have] no (problem|objection|issue) [to|with]) [<invite>] {option} [<there>]"
      - (<yes> why not {option}|{option} <yes> why not)
  accept_warmly:
    do: [accept(warm)]
    also: ["inform_attitude(in_favour, warm)"]
    say:
      - (<yes> (i would love (that|to|it)|anything for <you>|with pleasure)|yes (please|thanks a lot)|yes yes yes|best idea ever)
  accept_rudely:
    do: [accept(insulting)]
    say:
      - (ugh (fine|ok)|(fine|ok) whatever|whatever (fine|ok)|[fine] <have> <it> your way|if (i|we) (must|<have> to)|if it shuts you up)

  no: {do: [reject], also: [insist, inform_attitude(against), pass]}
  untrue: {do: [reject], also: [insist, inform_attitude(against)]}
  reject:
    also: [insist, inform_attitude(against)]
    say:
      - "[<very>|hell] (<no>|not|never|no not) [to] {option}"
      - "{option} (<no>|[<very>] not|never|<is> out|<is> a no|<is> banned|is off the list|is out of the question)"
      - "[<no>] [<i_think>] [<shall_we>|i] <exclude> {option}"
      - "[<shall_we>] (leave|keep|cross|take|count|rule|strike) {option} (out|off|away) [of it|the list]"
      - "[<no>] [<i>|let us] [<modal>|is|rather|better] (not|never) [going to|want to] (<invite>|<choose>|want|need|feel like <invite>) {option} [<there>]"
      - "[<no>] i would (rather|prefer) (not [<invite>|<choose>] {option}|{option} (not <come>|stayed home))"
      - "[<no>] {option} (not|never) (<come>|welcome|allowed|invited)"
      - (no way|no chance|like hell) [<i> (<invite>|<choose>|want)] {option} [<come>]
      - "[<no>] i (is against|is opposed to|object to|refuse to|vote no|say no) [<invite>|<choose>] {option}"
      - "{option} [<modal>] stay (home|at home|away)"
      - "[<invite>] {option} (is|would be) a (bad|terrible|stupid|awful|horrible) (idea|choice|call)"
      - if {option} <come> i (is not [coming|going]|will not [come|go]|is (leaving|out)|leave|[is|will] stay (home|away))
      - (nobody|no one) wants {option} [<there>]
      - (<i> can do|better off) without {option}
      - "{option} [<no>] <no_fear>"
      - <rather_than> [<invite>|<choose>] {option}
      - "[<shall_we>] [<invite>|<choose>] <all_but> {option}"
  reject_warmly:
    do: [reject(warm)]
    also: [insist(warm), "inform_attitude(against, warm)"]
    say:
      - "[i is] sorry [but] (<no>|not {option}|i would rather not)"
      - (<no> sorry|maybe (next|another) time|thanks but no thanks|(good|nice) idea but no|no offence but no)
  reject_rudely:
    do: [reject(insulting)]
    also: [insist(insulting), "inform_attitude(against, insulting)"]
    say:
      - (<is> <you> (kidding|joking|serious|out of your mind)|<you> (must|<have> got to) be (kidding|joking)) [me]
      - (hell no|fuck no|ew [no]|yuck|(worst|dumbest|stupidest) idea ever|(screw|fuck) <it>) [not] [{option}]
  insist:
    also: [reject]
    say:
      - (still no|no means no|my mind is made up|i (is not|will not) (changing my mind|budge)|i is not convinced|i insist)
      - i stand (firm|by (it|that|what i said))

  ask_why:
    - (why|how come)
    - why not # It is a yes instead, from somebody who owes an answer.
    - why do not you (like|want) {option} [<there>]
    - why do you (not (like|want)|<hate>|say no to|object to) {option}
    - (what is (wrong|the matter|the problem|your problem|so bad) (with|about)|what (do you have|have you got) against) {option}
    - (what is your reason|give me (a|one) [good] reason|explain yourself|tell me why|why <do> <you> say <it>)
  ask_case:
    - (why|how come)
    - why {option}
    - why (do you (want|like)|should <i> (<invite>|<choose>)|<invite>) {option}
    - (what is so (good|great|special) about|what do you see in) {option}
    - (convince me|persuade me|make your case)

  withdraw:
    - "[<yes>] (i (give up|withdraw|back down) [on] [{option}]|forget i (said|mentioned|asked) [anything|{option}])"
    - "[fine|ok] (never mind|forget <it>|have <it> your way|<you> win)"
    - i (take back|withdraw|drop) my (suggestion|idea)
    - (fine|ok|alright) (forget|drop|no|not|never mind) {option}
  let_it_drop:
    do: [withdraw(insulting)]
    say: ["(fine|ok) (be (like <it> way)|suit yourself|thanks for nothing)"]
  overrule:
    - <majority>
    - "{option} (is coming|is in|goes on the list|wins) (anyway|regardless|by majority)"
  veto:
    - <majority>
    - (strike|vote) {option} (off|down) by majority

  ask_suggestion:
    - who [else] (should|shall|can|could|do you (want|think)|would you like) [we] (invite|ask|come|add)
    - (who|what) [else] (do|would|can|didst) <you> (suggest|propose|recommend|have in mind)
    - (who|what) [else] <do> <you> want
    - "[do you have|got] any [other|more|better] (ideas|suggestions|names)"
    - (who else|anyone else|anybody else|who <is> next|your turn|<you> go first|suggest (someone|somebody|something))
    - what is your (idea|suggestion)
  decline:
    do: [reject]
    also: [pass]
    say: ["i (will|is going to|must) [have to] pass [on <it>]"]
  pass:
    - "[i] pass"
    - (i <have> (got nothing|nothing|nobody|no one|no (ideas|suggestions))|nothing comes to mind|no one|skip me)
  unsure: {do: [pass], also: [justify_rejection(hunch), justify_acceptance(hunch)]}
  indifferent: {also: [pass, accept(insulting)]}

  ask_attitude:
    - "[<wondering>] what [do|would] (<you>|<we>) (think|reckon|make|say|feel) [about|to] [<invite>] {option}"
    - "[<wondering>] what do {to} think [about] {option}"
    - "[<wondering>] how [do|would] (<you>|<we>|{to}) (feel|like|find|rate) [about] [<invite>] {option}"
    - "[<wondering>] (<do>|would|if|whether|is) (<you>|anyone|anybody|{to}) (<like>|<hate>|mind|know|into|a fan of|want) {option}"
    - is <you> (fond of|keen on|into|crazy about|sick of|annoyed by) {option}
    - <do> {option} (annoy|bother|bug|bore|interest|irritate) <you>
    - <you> (<like>|<hate>) {option} [right|do not you|or not]
    - <you> do not <like> {option} <do> <you>
    - (how <is>|what <is> (the deal|up) with) {option}
    - <is> {option} (someone|somebody|something) <you> <like>
    - who (<like>|<hate>) {option}
    - do not <you> (<like>|<hate>) {option}
    - "[what is|<wondering>] [your|any] [honest] <opinion> (on|of|about) {option}"
    - (is|is not|would|do not) {option} [be] (<good>|<bad>|<fine>|any good) [with <you>|or (what|not)]
    - do [not] <you> (think|find) {option} [is] (<good>|<bad>|<fine>)
    - is <you> (<fine>|cool|happy|friends) with {option}
    - (what <is> {option} like|tell me about {option}|where do you stand on {option})
    - "{option} (what do <you> think|thoughts|yes or no|yay or nay)"

  wrap_up:
    - (let us|time to|we can) (wrap (it|this|things) up|wrap up|close the list|call <it> a day|finish up)
    - (everything <is>|<it> <is> all|that is) (settled|decided|sorted)
    - the (list|plan) <is> (done|full|complete|finished|ready|closed)
