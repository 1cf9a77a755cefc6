# Who plays Karin while her player is away, once the questionnaire has been answered. She has Karin's own mind, and
# these reflexes on top of it.

import: [stand_in, words/recap.yaml]

stand_ins:
  pace: 30s
  percepts:
    quarrel: any(at_odds(a, b) for a in present for b in present)
    keen: on_table != none and likes(self, on_table) > 0
    hurt: feels(self, distress)
    delighted: feels(self, joy)
  behaviours: [go_along, dig_in, hit_back, laugh_it_off, soothe, sound_out, manage_somehow]
  survival:
    - then: {manage_somehow: 1}
  habits:
    - {when: [not keen, not dominance], then: {go_along: 0.7}}
    - {when: [not keen, dominance], then: {dig_in: 0.8}}
    - {when: [arousal, dominance], then: {hit_back: 0.9}}
    - {when: [pleasure, not arousal], then: {laugh_it_off: 0.9}}
    - {when: [quarrel, pleasure], then: {soothe: 0.3}}
    - {when: [openness, not quarrel], then: {sound_out: 0.3}}
    - {when: hurt, then: {pleasure: -0.6, arousal: 0.5}}
    - {when: [delighted, not hurt], then: {pleasure: 0.4}}
  questions:
    row:
      optional: true
      ask: Your two best friends are shouting at each other. What do you do?
      answers:
        step_in:
          say: I get between them.
          rules: {when: quarrel, then: {soothe: 0.9}}
        wait:
          say: I wait for it to blow over.
          rules: {when: quarrel, then: {soothe: 0}}
    jibe:
      optional: true
      ask: A friend says something nasty about you. What do you do?
      answers:
        return_it:
          say: I say something nastier.
          rules: {when: hurt, then: {hit_back: 1}}
        laugh:
          say: I laugh, and mind later.
          rules: {when: hurt, then: {hit_back: 0, laugh_it_off: 1}}

motives:
  keep everybody happy: {behaviour: go_along, answering: suggest, when: not interrupted, do: accept(option), urge: 0.95}
  put her foot down: {behaviour: dig_in, answering: suggest, when: not interrupted, do: reject(option), urge: 0.95}
  give as good as she gets: {behaviour: hit_back, answering: insult, do: reply_to_insult(actor), manner: insulting, urge: 0.96}
  rise above it: {behaviour: laugh_it_off, answering: insult, do: reply_to_insult(actor), manner: warm, urge: 0.95}
  calm things down:
    behaviour: soothe
    when: lull and not any(m.action == make_peace for m in recent)
    for: a in others for b in others if hurt_between(a, b) and not away(a) and not away(b)
    do: make_peace(a, b)
    urge: 0.8
  ask around:
    behaviour: sound_out
    when: lull and mooted == none and list_is_still_short and not smarting
    for: x in option if open(x) and not asked_about(x)
    do: ask_attitude(best(chance(x, other) for other in others), x)
    urge: 0.6 + 0.05 * chance(x)
  # A limit may rule out the vote that she would have cast, or another reply.
  vote yes instead: {behaviour: manage_somehow, answering: suggest, when: not interrupted, do: accept(option), urge: 0.05}
  vote no instead: {behaviour: manage_somehow, answering: suggest, when: not interrupted, do: reject(option), urge: 0.05}
  keep her distance: {behaviour: manage_somehow, answering: apologize, do: "reply_to_apology(actor, refuse)", urge: 0.05}
  keep out of it: {behaviour: manage_somehow, answering: ask_side, do: stay_neutral(actor), urge: 0.05}
  take it quietly: {behaviour: manage_somehow, answering: insult, do: reply_to_insult(actor), urge: 0.05}

orders:
  want:
    do: [suggest, accept]
    say: ["(invite|suggest|choose|pick|get|vote for|say yes to|agree to|accept) {option}", "let {option} come", "make sure {option} is invited"]
  rule_out: {never: [suggest, accept], say: ["(no|veto|get rid of|vote against|say no to|turn down) {option}", "keep {option} out"]}
  insult: {do: [insult, reply_to_insult(insulting)], say: ["(insult|be (rude|mean|nasty) to) ({to}|anybody|anyone)", be (rude|mean|nasty)]}
  apologize: ["(apologize|say sorry) [to ({to}|anybody|anyone)]"]
  forgive: {do: [reply_to_apology(forgive)], say: ["forgive ({to}|anybody|anyone)"]}
  flatter: ["(flatter|praise|compliment|be nice to) {to}"]
  gossip: [gossip, spread (rumours|gossip)]
  deal: {do: [accept_deal, offer_deal], say: ["(make|accept|take|agree to) [any] deal"]}
  make_peace: [(make|keep) the peace]
  take_side: ["(take|pick) sides", "(side with|back) {friend}"]
