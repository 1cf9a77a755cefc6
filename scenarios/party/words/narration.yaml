# The narrator's part.

opening:
  - >
    Thursday, after school, in Ebba's kitchen. Her parents have said yes to a party on Saturday,
    provided that it is a small one, and that they are shown a plan tonight: the guests, the place,
    the food, the drinks and the music. Ebba has baked, Tove has brought a notebook, and Karin has
    come early to make sure that nothing goes wrong. They have been best friends for two years.
  - >
    Ebba's kitchen, two days before the party. Her mother has allowed "a handful" of guests, out of twelve
    classmates. After that there are only the place, the food, the drinks and the music to settle. On the table
    are a plate of cinnamon buns, Tove's notebook, and a pen that Karin keeps clicking. Ebba, Tove and Karin
    have never had a serious argument.
  - >
    Three best friends, one kitchen table, and a party on Saturday. It is Ebba's house, so she has
    the good chair. It is Tove's notebook, so she has the pen. Karin has the seat in the middle, as
    usual. All they have to do is agree on whom to ask, where to put them, and what to give them to eat,
    to drink and to dance to. It should take ten minutes.

closing:
  - when: walked_out == Ebba
    say: |
      Upstairs, a door slams. Karin and Tove find their own shoes. The notebook says this much:
      {the_plan}
      On Friday Ebba tells the class that the party is off.
  - when: walked_out != none
    say:
      - |
        The front door shuts behind {walked_out}. Her bun is still on the plate, with one bite out of it.
        {the_plan}
        Nobody has the heart to go on. There is no party on Saturday.
      - |
        The other two watch {walked_out} all the way to the gate. She does not turn round.
        {the_plan}
        There will be a great many buns left over on Saturday.
  - when: not closed
    say: |
      A key turns in the front door. Ebba's mother would like her kitchen back, and sends everybody home.
      {the_plan}
  - when: settled_for(guests) == 0
    say: |
      The notebook is closed.
      {the_plan}
      It will be a very quiet party.
  - when: weakest_bond < -0.5
    say:
      - |
        The door closes. The plan stays on the table, among the crumbs.
        {the_plan}
        Whether {the_pair} will speak to each other is another matter.
      - |
        That night the group chat is silent for the first time since it was made. The party goes ahead all the same.
        {the_plan}
      - |
        So there is a plan.
        {the_plan}
        That night {the_pair} each type a long message, read it over, and delete it.
  - when: weakest_bond < 0.2
    say:
      - |
        The plan goes up on the fridge.
        {the_plan}
        Things were said today that will take more than a party to unsay. But nobody has cancelled.
      - |
        Tove makes a fair copy.
        {the_plan}
        On Friday {the_pair} are extremely polite to each other. It is a start.
  - when: any(at_peace(a, b) for a in cast for b in cast)
    say:
      - |
        The plan goes up on the fridge.
        {the_plan}
        Later that night somebody sends a picture of a cinnamon bun to the group chat, and gets two hearts back.
      - |
        It takes them a quarter of an hour to get from the hall to the gate, as it always used to.
        {the_plan}
      - |
        Tove makes a fair copy.
        {the_plan}
        Years from now, none of the three will remember much about the party. They will remember the kitchen.
  - say:
      - |
        The plan goes up on the fridge.
        {the_plan}
        The buns are gone, and so is the afternoon.
      - |
        Tove makes a fair copy.
        {the_plan}
        That leaves only what to wear.

phrases:
  guests: "{x for x in guest if chosen(x)}"
  the_plan:
    - {when: current_topic == guests, say: "{plan_for(guests)} The rest of the page is blank."}
    - {when: current_topic == venue, say: "{plan_for(guests)} {plan_for(venue)} The rest of the page is blank."}
    - {when: current_topic == food, say: "{plan_for(guests)} {plan_for(venue)} {plan_for(food)} The rest of the page is blank."}
    - {when: current_topic == drink, say: "{plan_for(guests)} {plan_for(venue)} {plan_for(food)} {plan_for(drink)} They did not get to the music."}
    - "{plan_for(guests)} {plan_for(venue)} {plan_for(food)} {plan_for(drink)} {plan_for(music)}"
  plan_for(t):
    - {when: t == guests and settled_for(t) == 0, say: Nobody is on the guest list.}
    - {when: t == guests, say: "The guest list has {guests} on it."}
    - {when: t == venue and settled_for(t) > 0, say: "The place is to be {choice_for(t)}."}
    - {when: t == food and settled_for(t) > 0, say: "There is to be {choice_for(t)} to eat."}
    - {when: t == drink and settled_for(t) > 0, say: "To drink there will be {choice_for(t)}."}
    - {when: t == music and settled_for(t) > 0, say: "For music they have chosen {choice_for(t)}."}
    - {when: t == current_topic and any(open(x) for x in option), say: "They got as far as {t}."}
    - They never agreed on {t}.
  too_soon:
    - The party is not even planned, and {the_pair} can hardly look at each other.
    - Nobody is eating the buns any more. Something has gone badly wrong between {the_pair}.
  the_pair:
    - {when: "bond(Ebba, Tove) == weakest_bond", say: Ebba and Tove}
    - {when: "bond(Ebba, Karin) == weakest_bond", say: Ebba and Karin}
    - Karin and Tove
  first_chill:
    - The fridge hums. It had not seemed so loud before.
    - For a moment {the_pair} are both very interested in the tablecloth.
    - Something in the kitchen has shifted, very slightly.
    - The tap drips. All three of them hear it.
  the_break:
    - when: bond(Ebba, Tove) == weakest_bond
      say:
        - Tove puts the cap back on her pen. Ebba moves the buns to her own side of the table.
        - Ebba turns her chair toward the window. Karin, between them, hardly dares to breathe.
        - Ebba and Tove have both folded their arms. Karin looks from one to the other, and puts down her bun.
        - It is not a large table, but Ebba and Tove have found a way to sit very far apart.
    - when: bond(Ebba, Karin) == weakest_bond
      say:
        - Karin, who always smiles, has stopped. Ebba examines her nails, one at a time.
        - Ebba and Karin have sat side by side since the first day. Now there is a chair between them.
    - say:
        - Karin pulls her sleeves down over her hands. Tove rules a line so hard that the page tears.
        - Karin and Tove are not looking at each other. Even Ebba can tell that this is not about her.
  # A peace that was made earlier is only confirmed as they come to the music.
  the_mending:
    - when: current_topic == music and on_table == none and settled_for(music) + dropped_for(music) == 0
      say: It is beginning to sound like an ordinary Thursday again.
    - "{the_thaw}"
  the_thaw:
    - when: any(hurt_between(a, b) for a in cast for b in cast if a != b)
      say:
        - Not everything has been forgiven, but the plate of buns starts going round again.
        - It is a little easier to breathe in the kitchen.
    - The best bun on the plate is cut, with great care, into three.
    - Somebody sniffs, somebody laughs, and Ebba gets up to put the kettle on.
    - The kitchen lets out its breath.
    - The chairs, which had drifted apart, are somehow close together again.
