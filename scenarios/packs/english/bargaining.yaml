# What a player can type for the moves of the bargaining pack.

import: english

word_lists:
  decide: [choose, pick, decide, decide on, get, be in charge of]
  give_way: [say yes to, agree to, accept, vote for, allow, let in, invite, give me, give <you>, go along with]

hears:
  offer_deal:
    - (let us (make|do|strike|cut) a|(how|what) about a|i <have> a|i (offer|propose) a|want a|can <we> make a) (deal|trade|bargain|compromise)
    - (let us|can we) (trade|bargain|compromise)
    - (you can|i will let you|you get to|i promise you can) <decide> {topic}
    - if (you|i|we) (<give_way>|let|get|can have) {option} [come] (you|i) [can|get to|will let you] <decide> {topic}
    - (you|i) [can|get to|will let you] <decide> {topic} if (you|i|we) (<give_way>|let|get|can have) {option} [come]
    - if {option} [can] (come|is in) (you|i) [can|get to|will let you] <decide> {topic}
    - (you|i) [can|get to|will let you] <decide> {topic} if {option} [can] (come|is in)
    - (i will <give_way> {option}|{option} can come|<yes>) [only] if (i [can|get to]|you let me) <decide> {topic}
    - "[i will] (trade|swap) [you] ({option} for {topic}|{topic} for {option})"
    - (you|i) [can|get to|will let you] <decide> {topic} if (we|i) (<decide>|have|do|go with) {option}
    - i will (vote for|back|agree to|go along with) your {topic} if (we|i) (<decide>|have|can have|do) {option}
    - <give_way> {option} and you [can|get to] <decide> {topic}
  accept_deal:
    opposite: refuse_deal
    say:
      - "[<yes>] (it is a|you have a|you have got a|we have a) deal"
      - i (accept|take) (the|your) (deal|offer)
  refuse_deal:
    - (no deal|my vote is not for sale|i can not be bought|i do not (make|do) deals|stop bribing me)
  call_in:
    - <you> (promised|owe me|gave me your word|said i could (choose|pick|decide)) [me] [i could <decide>] [{topic}]
    - (<we> (had|made) a deal|remember (our deal|your promise)|keep your (promise|word)|it is my turn to <decide> [{topic}])
  keep_promise:
    opposite: break_promise
    say:
      - (a (promise|deal) <is> a (promise|deal)|i [will] keep my (promise|word)|as [i] promised|i promised)
      - "[go ahead] (<you> <decide> {topic}|<it> <is> your (choice|call|pick))"
  break_promise:
    - (the deal <is> off|i (changed my mind|lied|had my fingers crossed)|forget (the|our) deal|what promise)
    - i is (breaking|going back on) my (promise|word)

  yes: {also: [accept_deal, keep_promise]}
  no_objection: {also: [accept_deal, keep_promise]}
  accept: {also: [accept_deal]}
  accept_warmly: {also: [accept_deal, keep_promise]}
  accept_rudely: {also: [accept_deal, keep_promise]}
  no: {also: [refuse_deal, break_promise]}
  untrue: {also: [refuse_deal]}
  reject: {also: [refuse_deal]}
  insist: {also: [refuse_deal]}
  reject_warmly: {also: [refuse_deal, break_promise]}
  reject_rudely: {also: [refuse_deal, break_promise]}
