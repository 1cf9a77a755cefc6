# What Luke says and shows.

voice: Luke

lines:
  insult:
    - {when: warned(self), say: ["You got me in trouble, worm. Did you think I'd forget?", "Look, it's the tell-tale. Where's your teacher now?"]}
    - when: episode == the_books
      say: ["Doing sums at break? No wonder you've got no friends.", "Well, if it isn't the class worm.", "All on your own again, worm? Can't think why.", "Ugh. They've left the worm out."]
    - {when: Paul in present and chance() < 0.5, say: ["Got yourself a babysitter, worm?", "Is he paying you to stand there, Paul? Nobody would do it for free."]}
    - {when: episode == lunch, say: ["What's that smell? Oh. It's you.", "Did Mummy cut your crusts off, worm?", "I didn't know worms ate lunch."]}
    - {when: episode == home_time, say: ["Nice coat. Did it come out of a bin?", "Going home already, worm? Who said you could?", "Got a nice weekend planned, worm? With all your friends?"]}
    - {when: prize == rocket, say: ["Is that a rocket? It looks like a toilet roll.", "Going back to your own planet, worm?"]}
    - {say: ["Is that meant to be a dragon? It looks like a sick cow.", "My baby sister draws better than that. With her feet."]}
  approach:
    - {when: what in food, narrate: ["Luke leans right across the table.", "Luke comes round to John's side of the table.", "Luke moves in closer."]}
    - {narrate: ["Luke strolls over to the {what}.", "Luke sidles up to the {what}.", "Luke stops by the {what}, and has an idea."]}
  scatter:
    narrate: ["With one finger, Luke pushes the books off the table.", "Luke slides the books to the edge of the table, and a bit further.", "Luke sweeps his arm across the table. The books go everywhere."]
  demand: ["Ooh, {what}. My favourite. Give.", "{what}. Now.", "I'll have the {what}, thanks. Call it rent."]
  snatch: {narrate: ["Luke grabs at the {what}.", "Luke's hand shoots out for the {what}.", "Luke makes a dive for the {what}."]}
  fling: {narrate: ["Luke swings the {what} round twice, and lets go. It lands on the bike shed roof.", "Luke holds the {what} out, and then throws it on top of the bike shed."]}
  dunk: {narrate: ["Luke holds the {what} out, and opens his fingers over a puddle.", "Luke finds the deepest puddle, and drops the {what} in it."]}
  deface:
    - {when: what == rocket, narrate: ["Luke takes hold of a fin, and bends it until it snaps.", "Luke presses the rocket's nose flat with his thumb."]}
    - {narrate: ["Luke takes out a felt tip, and scribbles across the dragon.", "Luke takes one corner of the dragon, and slowly tears."]}
  creep_up: {narrate: ["Luke steps round behind him.", "Luke is suddenly very quiet, and right behind him.", "Luke checks that nobody is coming, and tiptoes closer."]}
  push: {narrate: ["Luke shoves with both hands.", "Luke gives him a hard push in the back."]}
  hit:
    - {when: to == John and shoved, narrate: ["Luke hardly wobbles. He hits John back, much harder.", "Luke looks down at his jumper, and then he thumps John."]}
    - {narrate: ["Luke punches {to} on the arm, as hard as he can.", "Luke thumps {to} on the shoulder.", "Luke digs his fist into {to}'s ribs."]}
  tease:
    - {when: last.action == scatter, say: ["Oops. Go on, then. Fetch!", "Butterfingers!", "You want to be more careful with your things.", "Was that your homework? Shame."]}
    - {when: "last.action in [push, cry] and fallen(to)", say: ["Timber! I barely breathed on you.", "Enjoy your trip?", "Look at him. Like a beetle.", "Worms belong on the ground."]}
    - {when: last.action == fling, say: ["Goal!", "Better start growing, worm."]}
    - {when: last.action == deface, say: ["There. I've improved it.", "Oh dear. And you worked so hard."]}
    - {when: surrendered and prize in food, say: ["Mm. Same again tomorrow.", "Bring more next time.", "Tastes better when it's yours."]}
    - {when: surrendered, say: ["Want it? Jump. Higher!", "Finders keepers."]}
    - {say: ["You should see your face.", "What's the matter, worm?", "This is too easy."]}
  goad:
    - {when: tries(ignore_it) == 2, say: ["Not this again. Are you broken? Shall I get you a new battery?", "I can see your lip wobbling. Go on. Go on, cry."]}
    - {say: ["Hello? Anybody in? Nobody wanted you at this school, you know.", "Oi. I'm talking to you. Everyone says you still wet the bed.", "Did your last school have a party when you left?"]}
  persist: ["Right. Let's see you ignore this.", "Oh, you can't hear me? Then you won't mind this."]
  threaten:
    - {when: cracked, say: ["Knew you could hear me. And don't go crying to anyone, or else.", "There he is! Shout at me again and you'll be sorry."]}
    - {when: fallen(to) and crying(to), say: ["Wipe your face. You fell, right? You tell anyone different and you'll be sorry.", "Stop that noise. And if you tell anyone, you'll get it twice as bad.", "Quiet! If a teacher hears about this, I'll know who told."]}
    - {when: crying(to), say: ["Shut it. One word to anybody and you're for it.", "Stop snivelling. Nothing happened, got it?", "Turn off the taps. And keep your mouth shut, or else."]}
    - {say: ["Tell anyone and you'll be sorry.", "Not a word about this, worm. Or else."]}
  back_off:
    - {when: to == Paul, say: ["What's it to you? I was going anyway.", "All right, Paul. Keep your hair on.", "Two against one. That's really fair."]}
    - {when: shoved, say: ["Hey! Watch it! You're mad, you are.", "Get off! I was only messing about."]}
    - {say: ["All right, all right. Can't you take a joke?", "Whatever. You're not worth it.", "Calm down. Weirdo."]}
  lose_interest: ["This is boring.", "You're not even any fun.", "It's like talking to a wall. Forget it."]
  make_excuses: ["We were only playing, Miss!", "He started it, Miss.", "It was a joke, Miss. Tell her, John."]
  walk_past:
    narrate: ["Luke walks past, with his hands in his pockets.", "Luke looks straight ahead, and keeps walking."]
  leave:
    - {when: in_trouble(self), narrate: ["Luke trails off towards the office.", "Luke goes, dragging his feet. He looks smaller from behind."]}
    - {when: shown_up(self), narrate: ["Luke slouches off, kicking things.", "Luke finds somewhere else to be.", "Luke wanders off, as if it were his own idea."]}
    - {when: fumbles > 1, say: "Keep your stupid {prize}, then. I'm off."}
    - {when: ran_for_help or arrived, narrate: "Luke decides not to wait, and slips away."}
    - {when: surrendered and prize in food, narrate: "Luke strolls away, chewing."}
    - {when: punched(John) or punched(Paul), narrate: ["Luke looks over his shoulder, and walks off quickly.", "Luke goes, rubbing his knuckles."]}
    - {when: "feels(self, gloating)", narrate: ["Luke leaves, whistling.", "Luke saunters off, very pleased with himself.", "Luke goes. They can hear him laughing for quite a long way."]}
    - {narrate: "Luke walks off."}

shows:
  belittle:
    daunted:
      - {when: warned(self), narrate: ["Luke slows down and opens his mouth. Then he remembers that hard chair in the office.", "Luke looks at John, and then all round for Mrs Adeyemi."]}
      - {narrate: ["Luke has something nasty ready. Then he remembers how silly he looked last time.", "Luke slows down. It used to be easy, and it has stopped being easy."]}
  hit_back:
    daunted:
      - when: x == Paul
        narrate: ["Luke looks from Paul to John, and counts to two.", "Luke had not planned on Paul.", "Luke sizes Paul up, and does not like the answer."]
      - narrate:
          - Luke's fist comes up. He looks round to see who is watching, and scratches his ear with it.
          - Luke blinks. This is not how it goes.
          - Luke works out how much trouble a punch would be.
  distress:
    - {when: cause == appear, narrate: ["The colour drains out of Luke's face.", "Luke puts his hands behind his back."]}
  anger:
    - {when: cause == blank, narrate: ["Luke's grin slips.", "Luke waits for something to happen, and scowls when it doesn't."]}
  reproach:
    - {when: cause == cry, narrate: ["Luke stops grinning. Crying brings teachers.", "Luke looks round sharply, in case anybody has heard."]}
