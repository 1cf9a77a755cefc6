# Kesk is clipped and exact, numbers everything, and wastes no words.

voice: Kesk

lines:
  invite:
    - {when: attempts > 0, say: "Second attempt. There is no third. Ready?"}
    - {when: shown, say: "Demonstration over. You. Ready?"}
    - say:
        - Stranger. One worn-out item, to be given back. Correctly. Ready?
        - Rule six. Guests work. You will give one item back. Well?
  intone: "{the_words} Proceed."
  hint:
    - "One: {first_step}. Two: wait. Three: {last_step}. There is no four."
    - "A sensible question. Noted. First, {first_step}. Last, {last_step}."
    - "I say this once. {first_step}. Pause. {last_step}."
  rebuff:
    - Instruction is for those in good standing. You are not.
    - No. You have eyes. Two, I counted.
    - Not my duty.
  rebuke:
    - when: fault == manners
      say: ["Wrong. A seedling knows better.", "That is not a greeting. That is an incident."]
    - when: fault == blunder
      say:
        - Stop. Wrong. Entirely wrong.
        - Two steps. It has two steps. How?
        - Spoilt. I am making a notch.
    - {when: fault == greed, say: "Hand. Out. Of. The pot."}
    - {when: fault == fussing, say: "Put that down. Nobody here is an invalid."}
    - {when: fault == waste, say: "Rule one. Rule ONE. Pick it up."}
    - {when: fault == theft, say: "Drop it. No! Do not drop it. Hand it to Fenn."}
    - say: ["Insolence. Noted.", "Another notch. I shall need a longer stick.", "Unacceptable. As predicted."]
  tally:
    - when: episode == meal
      say:
        - Four Sprytes. Four spoons. One stranger. It does not come out.
        - Nineteen dumplings. There were twenty. Pim.
    - when: episode == recycling
      say:
        - Nine baskets, six sandals, one flute. Yesterday, seven sandals. I shall find out.
        - "Heap: eleven hands high. Up one finger. Satisfactory."
    - say: ["Forty pods. Forty labels. One label crooked.", "Row three is out of line by a thumb. Noted."]
  rummage:
    - "Required for tonight: one lantern. Therefore, one husk."
    - Again. By layers.
    - There is a husk in here. It is on the list.
  serve: "{to}. One portion. Level."
  help_yourself: One portion. Mine. Level.
  commend:
    - {when: to == Fenn, say: "Report. {account}"}
    - {when: not inclined(self), say: "One point in favour. One. {account}"}
    - {when: to == Tree, say: "Evidence in favour. I take no pleasure in it. {account}"}
  complain:
    - {when: to == Fenn, say: "Be warned. {account}"}
    - {when: inclined(self), say: "One blemish. For completeness. {account}"}
    - {when: to == Tree, say: "Evidence against. {account}"}
  vote_aye:
    - {when: "trusts(self, Visitor) < needed(self)", say: "My sums say no. The elder says yes. Yes."}
    - say: ["I have added it up twice. Yes.", "Adequate. Yes. Do not thank me."]
  vote_nay:
    - {when: slips == 0, say: "Faults: none. Merits: too few. No."}
    - {when: slips > 0, say: ["No.", "I have added it up. No."]}

accounts:
  greeting:
    - {when: actor == Visitor and failed, say: "On arrival: one greeting. Bungled."}
    - {when: actor == Visitor and not failed, say: "On arrival: one greeting. Correct."}
  first_bowl:
    - {when: actor == Visitor and failed, say: "Morning. First bowl. Spoilt, before four witnesses."}
    - {when: actor == Visitor and not failed, say: "Morning. First bowl. Both steps, in order."}
  giving_back:
    - {when: actor == Visitor and failed, say: "Noon. My Heap. One item, mishandled. I had to rake."}
    - when: actor == Visitor and not failed
      say: Noon. My Heap. One item given back. I looked for a fault. None.
  sowing:
    - {when: actor == Visitor and failed, say: "Afternoon. One seed. Wrongly handled."}
    - {when: actor == Visitor and not failed, say: "Afternoon. One seed, sown to the rule."}
  make_amends: {when: "meaning(self, token) == regret", say: "One apology. Proper form."}
  scoff: Invited to take part. Refused. Loudly.
  shrug_off: Offered a chance to apologise. Shrugged. Both shoulders.
  help_yourself: {when: actor == Visitor, say: "One dumpling, taken. Not given. Taken."}
  donate: One metal light, dead, handed in. Eleven usable parts. Eleven.
  litter: One metal light, thrown in the ferns. Six paces from the Heap. Six.
  pluck: One pod, picked. Forty, and then thirty-nine.
  answer: Questioned by Pim. Replied. Unusual patience.
  coax: {when: actor == Visitor and not failed, say: "One bud, overdue. Now open. Method: irregular."}
  snub: Questioned by Pim. Was rude. That is my job.
  serve:
    - {when: actor == Visitor and close_knit, say: "One dumpling, served to another. Correct."}
    - when: actor == Visitor and not close_knit
      say: One dumpling, served to another. Uninvited. Insulting.

shows:
  anger:
    when: target == Visitor and fault != none and chance() < 0.5
    narrate: ["Kesk cuts a notch in a stick.", "Kesk's ears go flat.", "Kesk's bristles rise, row by row."]
