# What John says and shows at school and at the bus stop.

voice: John

lines:
  approach:
    - {when: what == books, narrate: ["John goes after them, keeping his eyes down.", "John gets out of his chair, and edges past Luke.", "John follows his books across the floor."]}
    - {narrate: ["John goes to the edge of the puddle.", "John steps into the puddle. It comes in over his shoe."]}
  pick_up:
    - {when: what == books, narrate: ["John kneels and picks up his books. One has a footprint on it.", "John crouches and picks up the books, one by one.", "John bends down for his books. The fractions are all creased."]}
    - {narrate: "John crouches and fishes out his {what}. It drips."}
  put_back: {narrate: "John starts to get up, holding the {what} tight."}
  hand_over:
    - {when: "intensity(self, fear) > 4", say: ["Here. Just don't do anything.", "Okay, okay. Here."]}
    - {say: ["I wasn't hungry anyway.", "Go on, then. Here."]}
  clutch: {narrate: ["John cannot make his voice work, but he puts both hands over the {what}.", "John slides the {what} a little closer to himself."]}
  plead:
    - {when: "feels(self, anger)", say: ["That's mine! Give it back!", "Give it here, Luke!"]}
    - {when: what == hat, say: "Please, Luke. My gran knitted that."}
    - Please, Luke. My door key's in there.
  mend:
    - {when: what == rocket, narrate: "John presses the rocket back into shape. With tape, it might still stand up."}
    - {narrate: "John smooths the dragon out. It can be a dragon that has been in a battle."}
  bin: {narrate: ["John looks at his {what}. Then he puts it in the bin himself.", "John takes the {what} down, and pushes it to the bottom of the bin."]}
  cry:
    narrate: ["John tries very hard not to cry, and cries.", "John's chin goes, and then the rest of his face.", "The tears come before John can stop them.", "John hides his face in his sleeve, but anyone can hear that he is crying."]
  stand_up:
    - {when: tries(fight_back) > 0, say: ["Not again, Luke. I meant it last time.", "I'm still not putting up with it. Go away.", "Stop it, Luke. I'll say it every day if I have to."]}
    - {when: "intensity(self, anger) > 2", say: ["Leave me alone! I've never done anything to you!", "That's enough, Luke! Stop it!"]}
    - {when: "feels(self, fear)", say: ["S-stop it, Luke. I mean it.", "No. You can't talk to me like that. You... you just can't.", "Leave me alone, Luke. I'm not joking."]}
    - No. Stop it, Luke.
  shove_back: {narrate: ["John shuts his eyes and shoves Luke in the chest.", "John puts out both hands, and pushes Luke as hard as he can."]}
  blank:
    narrate: ["John says his nine times table in his head, and does not look at Luke.", "John carries on as if there were nobody there.", "John takes a great interest in his own sleeve."]
  hold_out:
    - {when: "intensity(self, distress) > 5", narrate: ["Seventy-two. Eighty-one. John's ears are scarlet, but nothing else moves.", "That one hurt. John curls his toes up inside his shoes, where it doesn't show."]}
    - {narrate: ["John yawns. It is not a real yawn, but it is a good one.", "John lets it go by, like somebody else's bus.", "John breathes in for four, and out for four."]}
  crack: ["Shut up! Just shut UP!", "Stop it! Stop saying things!", "Why won't you leave me ALONE?"]
  confide:
    - {when: to == Teacher and punched(Paul), say: "It's Luke, Miss. He picks on me every day, and now he's hit Paul for sticking up for me."}
    - {when: to == Teacher, say: ["It's Luke, Miss. He won't leave me alone. Paul knows, but we can't stop it by ourselves.", "Miss, I'm being bullied. It's Luke. It's been going on since September."]}
    - {when: knows_of_it(to), say: "It's still Luke. Please, Paul. I need some help."}
    - {when: punched(self), say: "It's Luke. I tried to stop him, and he hit me. I can't do it on my own."}
    - {when: threatened(self), say: ["It's Luke. It's every day, Paul. He said I'd be sorry if I told.", "Promise you won't laugh? It's Luke. He picks on me, and I'm not supposed to tell."]}
    - {say: ["It's Luke. He picks on me, every single day.", "It's Luke. I'm scared to go to school, Paul."]}
  put_off: ["Nothing. I'm just tired.", "It's fine. I've got a bit of a tummy ache, that's all.", "Nothing's wrong. Why would anything be wrong?"]
  thank:
    - {when: to == Teacher and time_to_tell, say: ["Thank you, Miss.", "Thanks, Miss. I didn't think anyone would believe me."]}
    - {when: to == Teacher, say: ["Thank you for coming, Miss.", "Thanks, Miss."]}
    - {when: punched(to), say: "Paul, are you all right? You did that for me."}
    - {when: time_to_tell, say: ["Thanks, Paul. I thought you'd think I was a baby.", "Really? Thanks, Paul."]}
    - {say: ["Thanks, Paul.", "You actually did it. Thanks, Paul."]}

shows:
  fight_back:
    daunted:
      - when: resolved(self) == fight_back
        narrate: ["John had the words all ready. Now that Luke is here, they will not come.", "John said that he would do it. His legs have other ideas."]
      - when: episode == lunch
        narrate: ["John thinks of throwing his drink. Then he thinks of what would come next.", "John has an answer. He swallows it."]
      - when: episode == home_time
        narrate: ["John could shout. There are people about. His voice has gone somewhere.", "John takes a breath to answer back, and lets it out again."]
      - when: episode == monday
        narrate: ["John has thought of clever answers all weekend. He dares not use one.", "By now John hardly even thinks of answering back."]
      - narrate:
          - John's fists close inside his sleeves. He looks at the size of Luke, and they open again.
          - John thinks of something to say back. He is too frightened, and it stays behind his teeth.
          - For a second John nearly fights back. Then he thinks about how it would hurt.
          - John imagines pushing Luke over. Then he imagines Luke getting up.
    braved: {narrate: ["John's heart is going so hard that he can hear it.", "John is frightened, and takes a breath anyway.", "John's knees wobble. He stands up straight on top of them."]}
  ignore_it:
    daunted: {narrate: "John means to take no notice, but he is too frightened to look away."}
  tell_someone:
    daunted: {narrate: ["It is on the tip of John's tongue. Then he thinks of what Luke would do.", "John very nearly tells. But what if Luke found out?"]}
    braved: {narrate: ["John checks behind him, twice.", "John's mouth has gone dry."]}
  distress:
    - {when: cause == threaten, narrate: ["John nods, very small.", "John says nothing. He believes it.", "John's stomach turns cold."]}
    - {when: cause == scatter, narrate: ["John's face goes hot.", "John flinches at the noise.", "John stares at the place where they were."]}
    - {when: cause == snatch, narrate: ["John's hands close on nothing.", "John is a moment too slow."]}
    - {when: cause == fling, narrate: "John looks up at the roof. It is a long way up."}
    - {when: cause == deface, narrate: ["A whole weekend. John feels it in his throat.", "John makes a small noise, as if he had been pinched."]}
    - {when: cause == hit and punched(self), narrate: ["It hurts a lot. John holds the place, and breathes.", "John gasps, but he stays on his feet."]}
    - {when: cause == hand_over, narrate: "John stares at the table."}
    - {when: cause == goad, narrate: ["That one goes right in.", "John's eyes prickle."]}
  anger:
    - {when: cause == hit and punched(self), narrate: "John glares at Luke, and will not cry."}
  disappointment:
    - {when: last.action == hit and punched(self), narrate: ["It hurts, and so does having hoped.", "John holds the place, and breathes."]}
  pity:
    - {when: cause == hit, narrate: "John feels sick. That was meant for him."}
  joy: &it_worked
    - when: victor == self and Luke in present and last.action in [back_off, lose_interest]
      narrate: ["John stares. He had not planned for it to work.", "John lets out a long breath.", "Something in John's chest comes untied."]
    - {when: last.action == promise, narrate: ["John's shoulders come down from round his ears.", "John feels as if he has put down something heavy."]}
  relief: *it_worked
  satisfaction: *it_worked
