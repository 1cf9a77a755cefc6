# The narrator's part.

opening:
  - >
    Thursday, after school, in Ebba's kitchen. Her parents have said yes to a party on Saturday,
    provided that it is a small one. There are twelve others in the class, and room for about five.
    Ebba has baked, Tove has brought a notebook, and Karin has come early to make sure that nothing
    goes wrong. They have been best friends for two years.
  - >
    Ebba's kitchen, two days before the party. Her mother has allowed five guests, "or thereabouts",
    and there are twelve classmates to choose from. On the table are a plate of cinnamon buns, Tove's notebook,
    and a pen that Karin keeps clicking. Ebba, Tove and Karin have never had a serious
    argument.
  - >
    Three best friends, one kitchen table, and a party on Saturday. It is Ebba's house, so she has
    the good chair. It is Tove's notebook, so she has the pen. Karin has the seat in the middle, as
    usual. All they have to do is choose five guests out of twelve. It should take ten minutes.

closing:
  - when: list_length == 0
    say: Nobody is on the list. There may not be a party on Saturday.
  - when: list_length > 0 and cut_short
    say: |
      The notebook lies open on the table. The list got as far as {guests}.
      There will be a great many buns left over on Saturday.
  - when: weakest_bond < -0.5
    say:
      - |
        The door closes. The list stays on the table, among the crumbs: {guests}.
        They will all come on Saturday. Whether {the_pair} will speak to each other is another matter.
      - |
        That night the group chat is silent for the first time since it was made.
        The invitations go out all the same, to {guests}.
      - |
        So there is a list: {guests}.
        That night {the_pair} each type a long message, read it over, and delete it.
  - when: weakest_bond >= -0.5 and weakest_bond < 0.2
    say:
      - |
        The list goes up on the fridge: {guests}.
        Things were said today that will take more than a party to unsay. But nobody has cancelled.
      - |
        The invitations go out to {guests}.
        On Friday {the_pair} are extremely polite to each other. It is a start.
  - when: weakest_bond >= 0.2 and any(at_peace(a, b) for a in cast for b in cast)
    say:
      - |
        The list goes up on the fridge: {guests}.
        Later that night somebody sends a picture of a cinnamon bun to the group chat, and gets two hearts back.
      - |
        It takes them a quarter of an hour to get from the hall to the gate, as it always used to.
        On Saturday they will be joined by {guests}.
      - |
        On Saturday the doorbell will ring for {guests}.
        Years from now, none of the three will remember much about the party. They will remember the kitchen.
  - when: weakest_bond >= 0.2 and not any(at_peace(a, b) for a in cast for b in cast)
    say:
      - |
        The list goes up on the fridge: {guests}.
        The buns are gone, and so is the afternoon.
      - |
        The invitations go out to {guests}.
        That leaves only the music to agree on.

phrases:
  guests: "{x for x in option if chosen(x)}"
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
  the_thaw:
    - The best bun on the plate is cut, with great care, into three.
    - Somebody sniffs, somebody laughs, and Ebba gets up to put the kettle on.
    - The kitchen lets out its breath.
    - The chairs, which had drifted apart, are somehow close together again.
