# How feelings show at the table, and the lines that only a strong one brings out.

shows:
  anger:
    - voice: Ebba
      when: chance() < 0.3
      narrate: [Ebba tears a bun in half., "Ebba stares at {target}, open-mouthed.", Ebba's bracelets have gone quiet., Ebba puts her glass down hard.]
    - voice: Tove
      when: chance() < 0.3
      narrate: [Tove takes off her glasses., Tove squares the notebook with the table., "Tove looks at {target} over her glasses.", Tove underlines something twice.]
    - voice: Karin
      when: chance() < 0.3
      narrate: [Karin's hands go still., Karin pushes her plate away., Karin's smile stays exactly where it was., Karin goes pink from the neck up.]
  reproach:
    - voice: Ebba
      when: chance() < 0.25
      narrate: [Ebba's eyebrows go up., Ebba puts a hand to her chest.]
    - voice: Tove
      when: chance() < 0.25
      narrate: [Tove's mouth goes thin., Tove makes a small note.]
    - voice: Karin
      when: chance() < 0.25
      narrate: [Karin blinks., Karin studies the plate.]
  disappointment:
    - voice: Ebba
      when: cause == get_her_way and proposer == self and dropped(target) and chance() < 0.4
      narrate: [Ebba slides down in her chair., Ebba sighs at the ceiling.]
    - voice: Tove
      when: cause == get_her_way and proposer == self and dropped(target) and chance() < 0.4
      narrate: ["Tove rules a line through {target}.", Tove turns to a clean page.]
    - voice: Karin
      when: cause == get_her_way and proposer == self and dropped(target) and chance() < 0.4
      narrate: [Karin picks the sugar off a bun., Karin nods several times.]
  satisfaction:
    - voice: Ebba
      when: cause == get_her_way and last.action == accept and chance() < 0.2
      narrate: [Ebba drums on the table., Ebba bows from the waist.]
    - voice: Tove
      when: cause == get_her_way and last.action == accept and chance() < 0.2
      narrate: ["Tove writes {target} down in her best handwriting.", Tove very nearly smiles.]
    - voice: Karin
      when: cause == get_her_way and last.action == accept and chance() < 0.2
      narrate: [Karin beams at the tablecloth., Karin sits up a little.]
  make_up:
    daunted:
      - voice: Ebba
        when: given_up(self, make_up) == 2 and last.actor != self
        narrate: Ebba starts to say something to {x}, and checks her nails instead.
      - voice: Tove
        when: given_up(self, make_up) == 2 and last.actor != self
        narrate: Tove looks as if she has a sentence ready for {x}. She does not use it.
      - voice: Karin
        when: given_up(self, make_up) == 2 and last.actor != self
        narrate: ["For once the word \"sorry\" gets as far as Karin's teeth, and stops.", "Karin glances at {x}, and swallows whatever it was."]

lines:
  reply_to_flattery:
    - voice: Ebba
      when: intensity(self, distress) > 3.5 and not any(m.action == shake_hands or m.answer == forgive for m in recent)
      say: ["Don't be nice to me now, my mascara isn't waterproof.", "I am far too upset to enjoy that. Say it again."]
    - voice: Tove
      when: intensity(self, distress) > 3.5 and not any(m.action == shake_hands or m.answer == forgive for m in recent)
      say: ["Thank you. I shall appreciate that later, when I am less upset.", "That helps. Not enough, but measurably."]
    - voice: Karin
      when: intensity(self, distress) > 3.5
      say: ["Oh, don't, I'll cry. Thank you.", "Thanks. I sort of needed that."]
