# What the narrator says when something just happens.

results:
  screenshot:
    success:
      - "{rumour_wrongs(rumour)}'s phone buzzes. Somebody has sent her a screenshot of what {actor} wrote about her last week. She reads it twice, and lays the phone face up where {actor} can see it."
      - "{actor} holds out her phone to show them a picture, and a message slides down over it. It is about {rumour_wrongs(rumour)}, and it is an answer to something worse."
      - "A note drops out of {actor}'s sleeve, from this morning's French. {rumour_wrongs(rumour)} picks it up, sees her own name, and does not hand it back."
  mishap:
    success:
      - {when: to == Tove, say: "{actor} reaches for a bun, and the milk goes over Tove's notebook. {actor} laughs before she can stop herself."}
      - {when: to == Ebba, say: "{actor}'s elbow sends the buns that Ebba baked to the floor. \"They were a bit dry anyway,\" she says."}
      - {when: to == Karin, say: "{actor} puts her wet glass down on the invitations that Karin drew, and asks whether they were important."}
  old_photo:
    success:
      - The fridge shudders, and a photo slides off its door. It is {actor} and {to} at the lake, in one towel.
      - The radio next door starts on the song that {actor} and {to} once made up a dance to. Neither can keep her foot still.
