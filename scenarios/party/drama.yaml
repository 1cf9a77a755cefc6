# The arc: a dip over the guests, a calm, the fall late on the agenda, and then a friendship that is
# mended or left broken.

definitions:
  bond(a, b): (likes(a, b) + likes(b, a)) / 2
  weakest_bond: min(bond(Ebba, Tove), min(bond(Ebba, Karin), bond(Karin, Tove)))
  # The least fond of the pairs who are still talking.
  is_weakest(a, b): a != b and not away(b) and bond(a, b) <= min(bond(x, y) for x in cast for y in cast if x != y and not away(x) and not away(y))
  between_topics: lull and not list_is_still_short
  # 0 once they have come to the topic, and until then too far off for the manager to steer toward.
  wait_for(t): if agenda_place(current_topic) >= agenda_place(t) then 0 else 100
  # Likewise for a peacemaker who has ended a real quarrel before the minds would try to.
  wait_for_a_peacemaker: if quarrels_ended > 0 and not peace_is_timely and weakest_bond >= 0 then 0 else 100
  wait_for_a_walkout: if walked_out != none then 0 else 100

drama:
  friendship:
    cast: [Karin, Ebba, Tove]
    measures:
      warmth: weakest_bond
    never:
      picking on one girl: any(insults_taken(x) > 3 for x in cast)
    tension: 0.2 * (1.7 - warmth) + 0.03 * max(intensity(x, anger) for x in cast)
    beats:
      gossip: {happens: "walked_out != none or any(passed_on(r) for r in rumour)", from: topics_done >= 4, by: closed}
    effectors:
      think again: {second_choice: true, rest: 4}
      hold her tongue:
        in: strained
        when: topics_done >= 3
        for: x in cast
        who: x
        drop_goal: make_up
      think better of it:
        in: [soured, relapsed]
        when: lull
        for: a in cast for b in cast if grievance(b, a) != none and not away(b)
        who: a
        add_goal: make_up(b)
      nurse a grudge:
        in: [friends, strained]
        when: on_table != none
        for: x in cast if x != proposer and vote(x) == none and not at_peace(x, proposer) and professed(x, on_table) != in_favour
        who: x
        set: grudge(self, proposer) += (if times_made_up(self, proposer) == 0 then 1.5 else 0)
        times: 2
        rest: 10
      a spill:
        in: strained
        when: between_topics and (topics_done == 3 and warmth > 0 or topics_done == 4)
        for: a in cast for b in cast if is_weakest(a, b) and not away(a)
        who: a
        stage: mishap(b)
        force: 6
      a leak:
        when: between_topics and topics_done == 4
        for: r in rumour if is_tale(r) and not passed_on(r) and is_weakest(rumour_about(r), rumour_wrongs(r)) and not aired(rumour_wrongs(r), backbiting)
        who: rumour_about(r)
        stage: screenshot(r)
      a reminder:
        in: [soured, relapsed, rock_bottom]
        when: lull and topics_done >= 3
        for: a in cast for b in cast if is_weakest(a, b) and not away(a)
        who: a
        stage: old_photo(b)
    states:
      friends:
        patience: 12
        next:
          - {to: abandoned, when: wait_for_a_walkout <= 0}
          - {to: fizzled, when: closed}
          - {to: patched_up, when: wait_for_a_peacemaker <= 0}
          - {to: soured, when: warmth <= -1}
          - {to: calm, after: 14, when: change(warmth) <= -0.5}
          # Somebody has kept the peace so well that there was no dip.
          - {to: strained, when: wait_for(drink) <= 0}
      calm:
        narrate: "{first_chill}"
        next:
          - {to: abandoned, when: wait_for_a_walkout <= 0}
          - {to: fizzled, when: closed}
          - {to: patched_up, when: wait_for_a_peacemaker <= 0}
          - {to: soured, when: warmth <= -1}
          - {to: strained, after: 15, when: wait_for(food) <= 0 and warmth >= 0}
          # However cool they are by now, the calm ends with the food. The factor keeps the other way the nearer.
          - {to: strained, when: 2 * wait_for(drink) <= 0}
      strained:
        patience: 3
        next:
          - {to: broken, when: wait_for_a_walkout <= 0}
          - {to: fizzled, when: closed}
          - {to: patched_up, when: wait_for_a_peacemaker <= 0}
          - {to: rock_bottom, after: 15, when: warmth <= -1}
      rock_bottom:
        narrate: "{the_break}"
        patience: 50
        next:
          - {to: broken, when: walked_out != none and closed}
          - {to: mended, after: 3, when: warmth >= 0}
          - {to: broken, after: 3, when: closed}
      mended:
        narrate: "{the_mending}"
        ending: true
        next: {to: relapsed, when: warmth < -0.5 or walked_out != none}
      broken:
        ending: true
      relapsed:
        undesirable: true
        next:
          - {to: broken, when: closed}
          - {to: mended, when: warmth >= 0}
      # The break has come too soon. It may be patched up, or last into the second half.
      soured:
        narrate: [{when: topics_done < 3, say: "{too_soon}"}]
        undesirable: true
        next:
          - {to: broken, when: closed}
          - {to: patched_up, when: warmth >= 0}
          - {to: rock_bottom, when: wait_for(drink) <= 0 and warmth <= -1}
      # They have made up early, and it counts if it holds.
      patched_up:
        narrate: "{the_thaw}"
        next:
          - {to: mended, when: wait_for(music) <= 0 and warmth >= 0}
          - {to: broken, when: closed}
          - {to: soured, when: warmth <= -1}
      fizzled:
        undesirable: true
      # Somebody has walked out before the quarrel that was to come.
      abandoned:
        ending: true
