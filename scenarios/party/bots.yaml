# Two ways to play Karin, for `--bot`.

bots:
  hostile:
    cuts_in: 0.1
    likes:
      insult: 4
      bring_up: 2
      gossip: 1
      take_side: 1
      reject(insulting): 4
      insist(insulting): 1
      reply_to_insult(insulting): 1
      reply_to_apology(refuse): 1
      reply_to_flattery(insulting): 1
      reply_to_greeting(insulting): 1
      reply_to_goodbye(insulting): 1
      reply_to_memory(insulting): 1
      reply_to_gossip(scold): 1
      inform_attitude(against): 0.1
      justify_rejection: 1
      brush_off: 1
      hold_out: 1
      refuse_deal: 1
      break_promise: 1
      suggest: 0.5
  peacemaker:
    cuts_in: 0.1
    likes:
      make_peace: 20
      flatter: 1
      reminisce: 1
      accept(warm): 4
      apologize: 0.2
      reply_to_insult(warm): 1
      reply_to_apology(forgive): 1
      reply_to_flattery(warm): 1
      reply_to_greeting(warm): 1
      reply_to_goodbye(warm): 1
      reply_to_memory(plain): 1
      reply_to_gossip(scold): 1
      inform_attitude(in_favour): 0.1
      justify_acceptance: 1
      stay_neutral: 1
      shake_hands: 1
      accept_deal: 1
      keep_promise: 1
      beg_to_stay: 1
      suggest(warm): 0.5
