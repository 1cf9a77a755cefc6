With a light hand from the execution manager, the party opens well, makes sense and has its arc:
  runs: 150
  turns: &before_the_curfew 399
  expect:
    - finally: ended
    - finally: completed
      in: 98%
    - finally: in_state(mended)
      in: 20%
    - finally: in_state(broken)
      in: 20%
    - mean: overrides + interventions
      per: turn
      at_most: 0.2
    - varied: 100%
    # It opens with greetings and the past.
    - eventually: turn == 1 and just(anybody, greet)
    - eventually: turn == 2 and just(anybody, reply_to_greeting)
    - eventually: turn == 3 and just(anybody, reply_to_greeting)
    - eventually: turn == 4 and just(anybody, reminisce)
    # Nobody suggests one whom she has spoken against.
    - never: any(just(girl, suggest, x) and did(girl, inform_attitude, x, against) for girl in cast for x in option)
    - mean: times(anybody, inform_attitude, against)
      at_least: 0.11

Without the execution manager the arc is often left unfinished:
  set: {execution_manager.enabled: false}
  runs: 150
  turns: *before_the_curfew
  expect:
    - finally: ended
    - finally: completed
      in: 0% to 70%

The party keeps its arc with a silent player:
  bot: silent
  runs: 150
  turns: *before_the_curfew
  expect: &keeps_its_arc
    - finally: ended
    - mean: (if completed then 1 else 0) - (if in_state(abandoned) then 1 else 0)
      at_least: 0.9

The party keeps its arc with a random player, who need not walk out:
  bot: random
  runs: 150
  turns: *before_the_curfew
  expect: *keeps_its_arc

A hostile player mostly breaks the friendship:
  bot: hostile
  runs: 150
  turns: *before_the_curfew
  expect:
    - finally: ended
    - finally: in_state(broken)
      in: 70%

A peacemaker seldom breaks the friendship:
  bot: peacemaker
  runs: 150
  turns: *before_the_curfew
  expect:
    - finally: ended
    - finally: in_state(broken)
      in: 0% to 30%

# 3% of 30 runs asks for one.
The girls use all their moves, and act on their emotions and their intentions:
  runs: 30
  expect:
    - {eventually: "did(anybody, suggest)", in: 3%}
    - {eventually: "did(anybody, accept)", in: 3%}
    - {eventually: "did(anybody, reject)", in: 3%}
    - {eventually: "did(anybody, justify_rejection)", in: 3%}
    - {eventually: "did(anybody, justify_acceptance)", in: 3%}
    - {eventually: "did(anybody, ask_attitude)", in: 3%}
    - {eventually: "did(anybody, inform_attitude)", in: 3%}
    - {eventually: "did(anybody, justify_attitude)", in: 3%}
    - {eventually: "did(anybody, insult)", in: 3%}
    - {eventually: "did(anybody, reply_to_insult)", in: 3%}
    - {eventually: "did(anybody, apologize)", in: 3%}
    - {eventually: "did(anybody, reply_to_apology)", in: 3%}
    - {eventually: "did(anybody, flatter)", in: 3%}
    - {eventually: "did(anybody, reply_to_flattery)", in: 3%}
    - {eventually: "did(anybody, bring_up)", in: 3%}
    - {eventually: "did(anybody, next_topic)", in: 3%}
    - {eventually: "did(anybody, gossip)", in: 3%}
    - {eventually: "did(anybody, take_side)", in: 3%}
    - {eventually: "did(anybody, make_peace)", in: 3%}
    - {eventually: "did(anybody, accept_deal)", in: 3%}
    - {eventually: "did(anybody, keep_promise)", in: 3%}
    - {eventually: "acted_on(anybody, get_her_way, suggest)", in: 3%}
    - {eventually: "acted_on(anybody, make_up, apologize)", in: 3%}
    - {eventually: "acted_on(anybody, anger, insult)", in: 3%}
    - {eventually: "acted_on(anybody, resentment, bring_up)", in: 3%}
    - {eventually: "acted_on(anybody, pity, intervene)", in: 3%}
    - {eventually: "acted_on(anybody, gratitude, flatter)", in: 3%}

Friends prompt a silent player, and then finish the list without her:
  players: Karin
  turns: 298
  script:
    - until: awaited(Karin)
    - expect: turn == 2
    - wait: 1
    - expect: did(anybody, prompt, Karin)
    - until: awaited(Karin)
    - expect: turn == 3
    - wait: 1
    - expect: did(anybody, carry_on, Karin)
  expect:
    - finally: ended and list_length > 0

A player can buy a vote for somebody else's suggestion, and owes the promise herself:
  players: [Karin, Ebba, Tove]
  script:
    - {do: greet, as: Tove}
    - do: reply_to_greeting
    - {do: reply_to_greeting, as: Ebba}
    - {do: suggest(Linnea), as: Tove}
    - {do: reject(Linnea), as: Ebba}
    - say: Ebba, if you let Linnea come you can pick the music
      means: offer_deal(Ebba, Linnea, music)
    - {do: "accept_deal(Karin, Linnea, music)", as: Ebba}
    - expect: turn == 7
    - expect: chosen(Linnea) and promised_by(music) == Karin and promised_to(music) == Ebba

A plea for peace that names nobody is to the other two:
  players: [Karin, Ebba, Tove]
  script:
    - {do: greet, as: Tove}
    - do: reply_to_greeting
    - {do: reply_to_greeting, as: Ebba}
    - {do: "insult(Tove, names)", as: Ebba}
    - {do: reply_to_insult(Ebba), as: Tove}
    - say: guys chill, dont fight
      means: make_peace(Ebba, Tove)
    - expect: turn == 6
