# What John and his friend say to each other in the library.

lines:
  # The friend's.
  advise:
    - {when: victor == to and way == (if confronted then fight_back else ignore_it), say: ["It worked, so do the same again.", "Keep it up. Just what you did today."]}
    - {when: way == fight_back, say: ["Stand up to him.", "Don't let him get away with it. Fight back.", "Look him in the eye, and tell him to stop."]}
    - {when: way == ignore_it, say: ["Ignore him. He wants to see you upset.", "Don't give him anything. Ignore it.", "Act as if he isn't there."]}
    - {when: knows_of_it(Teacher) or warned(Luke), say: ["Keep telling. Every single time.", "If he starts again, don't keep it a secret."]}
    - {when: promised(Paul), say: ["Tell a grown-up as well.", "Paul can't do it all. Tell a teacher."]}
    - {say: ["You have to tell somebody.", "Don't keep it to yourself. Tell someone.", "Is there anyone you trust? Tell them."]}
  coax: ["I know it's hard. Will you give it one go more?", "Think about it, John. Next time might be different."]
  ask_how: ["How do you feel?", "Never mind Luke for a minute. Are you all right?", "What's it like, inside?"]
  comfort:
    - {when: hurt(to), say: ["I'm sorry. Nobody is allowed to hurt you like that.", "That was horrible, and it wasn't your fault."]}
    - {say: ["It isn't your fault, John.", "There's nothing wrong with you, you know.", "You don't deserve any of it."]}
  praise:
    - {when: victor == to, say: ["That was really brave.", "What you did took real courage."]}
    - {when: confronted or blanked, say: ["You were frightened, and you still tried. That's brave.", "It took courage to try, whatever he did."]}
    - {say: ["You got help because you spoke up. That was brave.", "Telling took courage, you know."]}
  see_off:
    - {when: settled, say: ["Good luck. I'll be right there.", "Whatever happens, come and find me afterwards.", "Off you go, then. I'm on your side."]}
    - {say: ["I haven't got the answer, John. But I'm not going anywhere.", "We'll think of something. See you soon."]}

  # John's.
  ask_advice: "{what_happened} {the_question}"
  open_up:
    - {when: punched(Paul), say: "Awful. Paul's got a bruise, and it's really mine."}
    - {when: cracked, say: ["Stupid. I gave him just what he wanted.", "Cross with myself, mostly."]}
    - {when: "feels(self, pride) and victor == self", say: ["Wobbly. But sort of taller.", "Like when you get off a roller coaster.", "Good. I'd forgotten what that was like."]}
    - {when: shown_up(Luke), say: ["Better. It's different when somebody's on your side.", "Relieved. And a bit worried about what he'll do."]}
    - {when: hurt(self), say: ["Sore. And I hate that he saw me like that.", "It hurts. But the being scared is worse."]}
    - {when: "feels(self, distress)", say: ["Sick. I get a tummy ache every morning now.", "Small. I keep thinking it must be something I did."]}
    - Tired. I'm always listening out for him.
  agree:
    - {when: last.action == coax, say: ["One go, then. Because it's you.", "Oh, all right. But stay close."]}
    - {when: way == tell_someone and warned(Luke), say: ["I will. It's easier now that Mrs Adeyemi knows.", "Every time. Okay."]}
    - {when: way == tell_someone and promised(Teacher), say: "Mrs Adeyemi did say she'd be watching. I'll keep near her."}
    - {when: way == tell_someone and promised(Paul), say: "It would have to be somebody at school. All right. I'll go and see Mrs Adeyemi myself."}
    - {when: way == tell_someone, say: ["He'd be so angry. But Paul wouldn't laugh, I don't think. Okay.", "There's Paul, next door. I could try at the bus stop."]}
    - {when: lesson(way) > 0, say: ["It has worked before. Okay. I'll do it again.", "I've done it once, so I suppose I can do it again.", "Yes. I think I'm getting better at it."]}
    - {when: tries(way) > 0, say: ["All right. I'll have another go.", "Okay. Maybe this time."]}
    - {when: resolved(self) == way, say: "I know. I really will, this time."}
    - {when: way == fight_back, say: ["I've never tried that. He's so big. But... okay. Next time I'll stand up to him.", "Me? Against Luke? I feel sick just thinking about it. All right. I'll try."]}
    - {say: ["Just pretend he isn't there? I can try. I'll do my times tables.", "Like a statue. Okay. I'm good at being quiet."]}
  refuse:
    - {when: last.action == coax, say: ["I said no. I'm sorry. I just can't.", "It's easy for you. He can't even see you."]}
    - {when: lesson(way) < 0 and way == fight_back, say: ["No. I tried that, and he hit me. Think of something else.", "I've still got the bruise. No."]}
    - {when: lesson(way) < 0 and way == ignore_it, say: ["I tried that. He just keeps on and on. Think of something else.", "Ignoring him only made him worse. No."]}
    - {when: lesson(way) < 0, say: "I told Paul, and Paul got hit. I'm not getting anybody else hurt."}
    - {say: ["No. I don't think I can.", "Not that. Is there anything else?", "No. That's not me."]}
  take_heart:
    - {when: last.action == praise and not confronted and not blanked, say: ["I nearly didn't tell, you know.", "I'm glad I said something."]}
    - {when: last.action == praise, say: ["My knees were shaking the whole time.", "I suppose it was, a bit.", "It didn't feel brave. Is that what brave feels like?"]}
    - {when: "intensity(self, distress) > 4", say: ["I know. It just doesn't feel like it.", "Can you say that again tomorrow?"]}
    - {say: ["Thanks. It helps, a bit.", "I'm glad you're here."]}
  say_goodbye:
    - {when: settled and shown_up(Luke) and mood(self) > 2, say: ["See you. I feel a bit less scared.", "Bye. And thanks.", "See you. I think I'll be all right."]}
    - {when: settled, say: ["Keep your fingers crossed.", "Okay. Stay where I can see you.", "Bye. I'd better go before I change my mind.", "See you. Thanks for thinking of something."]}
    - {say: ["Yeah. See you.", "Thanks for listening, anyway."]}

phrases:
  # The first that fits is what matters most to him.
  what_happened:
    - {when: in_trouble(Luke) and ran_for_help, say: ["Paul got Mrs Adeyemi, and she actually came! But Luke's going to be furious.", "Did you see his face when Mrs Adeyemi came? He'll blame me, though."]}
    - {when: in_trouble(Luke), say: "Mrs Adeyemi caught him at it! But she can't follow me everywhere."}
    - {when: punched(Paul), say: "He hit Paul. Paul only got hit because of me."}
    - {when: ran_for_help and victor == none, say: "Paul ran for Mrs Adeyemi, but by then it was all over."}
    - {when: victor == Paul and hurt(self), say: "He hurt me, but then Paul made him stop."}
    - {when: victor == Paul, say: ["Paul stuck up for me, and Luke just went! But Paul won't always be there.", "It's different with two of us. He didn't know what to do."]}
    - {when: victor == self and shoved, say: ["I pushed him! And he went! I didn't like doing it, though.", "I shoved him, and he backed off. I thought he'd flatten me."]}
    - {when: victor == self and confronted, say: ["Did you see? I told him to stop, and he stopped!", "He backed down. Luke did. Because of me!"]}
    - {when: victor == self, say: ["I didn't give him anything, and he got bored!", "Did you see? He ran out of things to say."]}
    - {when: punched(self) and tries(fight_back) > 1, say: ["I stood up to him again, and he hit me.", "I tried fighting back again, and I got thumped for it."]}
    - {when: punched(self), say: ["I stood up to him, and he hit me.", "I fought back, and look what I got. It really hurts."]}
    - {when: cracked, say: ["I tried to ignore him, but he kept on until I shouted.", "I was doing all right until he said that last thing."]}
    - {when: blanked, say: "I took no notice, and he still wouldn't go away."}
    - {when: confronted, say: "I stood up to him, and I couldn't tell what he was thinking."}
    - {when: "insulted(self) and resolved(self) in [fight_back, ignore_it]", say: ["I meant to do what you said. I was too scared.", "I know what we said. But then he was there, and I couldn't."]}
    - {when: fallen(self) and prize == books, say: ["You saw, didn't you? My books, and then he pushed me over.", "He pushed me over. I was only picking up my books.", "He knocked me down, and I hadn't done anything."]}
    - {when: fallen(self), say: "He dropped my {prize} in a puddle, and then he pushed me in too."}
    - {when: flung, say: "My {prize} is on the bike shed roof. I'll have to say I lost it."}
    - {when: spoiled and prize in kit, say: "My {prize} is soaked. Mum's going to ask how."}
    - {when: spoiled, say: "He knocked all my books on the floor."}
    - {when: handed_over, say: ["He's got my {prize}. I didn't even argue.", "He wanted my {prize}, and I let him."]}
    - {when: surrendered and promised(Paul) and not ran_for_help, say: "He took my {prize}, with Paul right there. I think Paul's scared of him too."}
    - {when: surrendered, say: "He just took my {prize}, right in front of me."}
    - {when: fumbles > 0, say: "He tried to take my {prize}. I held on, but only just."}
    - {when: insulted(self), say: "You heard what he said to me."}
    - He only stood there today. I kept waiting for it to start.
  the_question:
    - {when: shown_up(Luke), say: ["What do I do if he tries again?", "What about next time?", "So what now?"]}
    - {when: played(talk) == 1, say: ["It's something every day. What should I do?", "I don't know how to make him stop. Do you?"]}
    - {when: not advised_before, say: ["Please say something. What should I do?", "Haven't you got any ideas at all?"]}
    - {when: played(talk) == 3, say: ["I don't want to come in on Monday. What can I do?", "There's a whole new week on Monday. What do I do?"]}
    - {say: ["What am I supposed to do now?", "What now?"]}
  the_advice(x):
    - {when: x == fight_back, say: Tell him to fight back}
    - {when: x == ignore_it, say: Tell him to ignore it}
    - Tell him to tell someone
