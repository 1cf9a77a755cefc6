voice: Luke

lines:
  insult:
    - {when: episode == the_books, say: ["Doing sums at break? No wonder you've got no friends.", "Well, if it isn't the class worm."]}
    - {when: episode == lunch, say: ["What's that smell? Oh. It's you.", "Did Mummy cut your crusts off, worm?"]}
    - {when: episode == home_time, say: ["Nice coat. Did it come out of a bin?", "Going home already, worm? Who said you could?"]}
    - say: ["Is that meant to be a dragon? It looks like a sick cow.", "My baby sister draws better than that. With her feet."]
  approach: {narrate: ["Luke strolls over to the {what}.", "Luke's eye falls on the {what}."]}
  scatter:
    - {when: what == books, narrate: "With one finger, Luke pushes the books off the table."}
    - {when: what == bag, narrate: "Luke turns the bag upside down over the pavement."}
    - {narrate: "Luke flicks out the pins, and lets the dragon drop."}
  demand: ["Those are my favourite. Hand them over.", "Crisps. Now."]
  snatch: {narrate: ["Luke grabs at the {what}.", "Luke grabs again."]}
  creep_up: {narrate: ["Luke steps round behind him.", "Luke is suddenly very quiet, and right behind him."]}
  push: {narrate: ["Luke shoves with both hands.", "Luke puts a knee in John's back."]}
  hit: {narrate: ["Luke punches {to} on the arm, as hard as he can.", "Luke hits {to} in the stomach."]}
  tease:
    - {when: last.action == scatter, say: ["Oops. Go on, then. Fetch!", "Butterfingers!", "You want to be more careful with your things."]}
    - {when: fallen(to), say: ["Timber! I barely breathed on you.", "Enjoy your trip?", "Look at him. Like a beetle."]}
    - say: ["Mm. Same again tomorrow.", "Cheese and onion next time."]
  goad: ["Hello? Anybody in? Is it true your dad left because of you?", "Oi. I'm talking to you. Everyone says you still wet the bed."]
  threaten: ["Stop that noise. And if you tell anyone, you'll get it twice as bad.", "Shut it. One word to anybody and you're dead.", "Wipe your face. You fell, right? Say it."]
  back_off: ["All right, all right. Can't you take a joke?", "Whatever. You're not worth it.", "Calm down. Weirdo."]
  lose_interest: ["This is boring.", "You're not even any fun."]
  make_excuses: ["We were only playing, Miss!", "He started it, Miss."]
  walk_past: {narrate: "Luke walks past, with his hands in his pockets."}
  leave:
    - {when: in_trouble(self), narrate: "Luke trails off toward the office."}
    - {when: shown_up(self), narrate: ["Luke slouches off, kicking things.", "Luke finds somewhere else to be."]}
    - {narrate: ["Luke leaves, whistling.", "Luke saunters off.", "The bell goes, and so does Luke."]}

shows:
  belittle:
    daunted: {narrate: "Luke slows down and opens his mouth. Then he remembers last time."}
  hit_back:
    daunted: {narrate: ["Luke's fist comes up. He looks round to see who is watching, and scratches his ear with it.", "Luke blinks. This is not how it goes."]}
