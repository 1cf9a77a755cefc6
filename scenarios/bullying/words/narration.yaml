# The narrator's words: how each episode opens and closes, and what comes of an act.

opening: John is ten, and has been at this school since September. He has a friend whom nobody else can see.

closing:
  - when: left_alone and episode == the_books
    say: Luke could not have told you why. It was easy, as it turned out. John finishes his fractions.
  - when: left_alone and warned(Luke)
    say: Luke has a card that every teacher has to sign, and has discovered that he is very busy. John still checks round corners. On some days he forgets to.
  - when: left_alone and promised(Paul)
    say: Luke never says sorry. He just finds that John is hard work now, and hardly ever by himself. John and Paul have started a comic.
  - when: left_alone
    say: Luke never says sorry. He just finds that John is not much fun any more. John still checks round corners. On some days he forgets to.
  - when: not insulted(John)
    say: Luke has done nothing today but stand there. John does not know what it means. Perhaps Luke does not know either.
  - when: in_trouble(Luke)
    say: It may not be over. But it is not a secret any more, and it is not only John's to deal with.
  - when: victor == Paul
    say: It is not over, and they both know it. But there are two of them, and they walk to their next lesson side by side.
  - when: shown_up(Luke)
    say: It is not over, and John knows it. But he walks to his next lesson down the middle of the corridor.
  - when: knows_of_it(Teacher)
    say: Telling has not stopped it yet. But Mrs Adeyemi is writing it all down, and tomorrow Luke's mother is coming in.
  - when: promised(Paul)
    say: It has not stopped. But Paul knows, and at the bus stop he says that it is time they told a grown-up. John thinks so too.
  - when: any(tries(x) > 0 for x in way)
    say: John has tried, and it has not been enough. That is not his fault. There is tomorrow, and there are people he has not told yet.
  - say: John has worked out a way to school that takes twenty minutes longer. He has told nobody why. Somebody would listen, if he did.

phrases:
  in_the_classroom:
    - Wednesday, break. John has stayed in to finish his fractions, with his books in a neat pile on the table. The door bangs open.
    - Wednesday, break. Everybody else is outside. John has the classroom to himself, and a pile of books on the table, until Luke looks in.
  in_the_canteen: Thursday, lunch. {at_table} John has saved his {prize} for last, and here comes Luke.
  at_table:
    - {when: promised(Paul), say: Paul has taken the next seat.}
    - The other seats at the table are empty.
  at_the_gate:
    - {when: promised(Paul), say: "Friday, home time. John puts his {prize} on the wall while Paul does up a lace. Luke is coming across the yard.{on_watch}"}
    - "Friday, home time. It has been raining. John puts his {prize} on the wall to zip up his coat. Luke is coming across the yard.{on_watch}"
  in_the_corridor:
    - {when: promised(Paul), say: "Monday. Paul is helping John to put {the_exhibit} in the corridor. It took all weekend to make. Luke comes round the corner.{on_watch}"}
    - "Monday. John is putting {the_exhibit} in the corridor. It took him all weekend. Luke comes round the corner.{on_watch}"
  the_exhibit:
    - {when: prize == rocket, say: his cardboard rocket on show}
    - up his drawing of a dragon
  on_watch:
    - {when: watching, say: " A door nearby is open, just a crack."}
    - {when: knows_of_it(Teacher) and episode == monday, say: " Mrs Adeyemi has been called to the telephone."}
    - {when: knows_of_it(Teacher), say: " Mrs Adeyemi is indoors, seeing to an infant with a nosebleed."}
  afterwards:
    - {when: left_alone, say: "John waits for it. It does not come."}
    - {when: sent_for and not arrived, say: "Mrs Adeyemi gets there too late to see anything. She listens to Paul, and writes it down."}
    - {when: ran_for_help and not sent_for, say: "Paul comes back by himself. He did not get to her in time."}
    - {when: in_trouble(Luke) and (surrendered or flung), say: "Mrs Adeyemi makes sure that John gets his {prize} back."}
    - {when: not gone(Luke), say: ["The bell goes, and that is the end of it for now.", "A crowd of infants comes through, and John slips away among them."]}
    - {when: shown_up(Luke) and surrendered and prize in kit, say: "He has left the {prize} on the wall."}
    - {when: fallen(John) and prize == books, say: ["After a while, John gets up and starts on the books again.", "Outside, somebody scores a goal. John stays on the floor for a bit."]}

  in_the_library:
    - {when: played(talk) == 1, say: "The library, behind the atlases, where nobody goes. John's friend is waiting."}
    - {when: shown_up(Luke) and not hurt(John) and not hurt(Paul), say: ["The library again. John has come here at a run.", "Behind the atlases. John cannot keep still."]}
    - {when: crying(John), say: ["The library again. John has washed his face first.", "Behind the atlases. John's eyes are still red."]}
    - {say: ["The library again. The atlases have not moved.", "Behind the atlases. John has a usual spot by now."]}
  after_the_talk:
    - {when: not asked_for_advice, say: ["John does not feel like talking. They sit together until it is time to go.", "John turns the pages of an atlas, and says nothing."]}
    - {when: settled and resolved(John) == fight_back, say: ["On the way out, John practises a fierce face in the glass of the door.", "John says it under his breath, all the way down the stairs: stop it, stop it.", "John puts the atlas back, and stands up as tall as he goes."]}
    - {when: settled and resolved(John) == ignore_it, say: ["John goes off, practising a face with nothing on it.", "Nine, eighteen, twenty-seven, says John, down the stairs.", "John tries ignoring the librarian, for practice, and then says sorry."]}
    - {when: settled, say: ["John goes off, trying out different ways to begin.", "John goes. It seems a very small thing to do, and a very big one."]}
    - {when: advised, say: ["John picks up his things. He has no plan, and tomorrow is coming anyway.", "Nothing is settled. John leaves slowly, by the long way round."]}
    - {when: comforted or asked_how or parting, say: ["John still does not know what to do. But somebody has listened.", "John goes, with no plan, feeling a little less alone."]}
    - say:
        - John waits for an answer, and none comes. "No," he says. "I don't know either."
        - The library clock ticks. In the end John gets up, and goes.
        - John waits a long time. Then he puts the atlas back, and turns out the light.

  at_the_bus_stop:
    - {when: played(home_time) > 0, say: "Saturday morning, at the bus stop. Paul from next door is going swimming, and balancing on the kerb while he waits."}
    - Next morning, at the bus stop. Paul from next door is balancing on the kerb.
  the_bus_comes:
    - {when: promised(Paul), say: ["The bus comes. They get on together.", "The bus comes, and Paul saves him the window seat."]}
    - {when: confided, say: "The bus comes before Paul has thought what to say."}
    - {say: ["The bus comes. John sits by himself, and looks out of the window.", "The bus comes, and the chance goes with it."]}
  at_the_office:
    - {when: played(home_time) > 0, say: "Mrs Adeyemi has not gone home yet. John stands outside her office for a while, and then he knocks."}
    - Next morning, before the register. John stands outside Mrs Adeyemi's office for a while, and then he knocks.
  out_of_the_office:
    - {when: promised(Teacher), say: "It has taken four minutes. John had thought that the ceiling would fall in."}
    - {when: confided, say: "The telephone rings before she can answer. But she has heard."}
    - John backs out, and shuts the door very quietly.

results:
  push:
    success:
      - {when: prize in kit, say: "John goes down on his hands and knees in the puddle."}
      - {say: ["John goes sprawling, and so do the books.", "John lands hard on his elbow."]}
    failure: ["John has been listening for it, and twists away. Luke pushes a lot of air.", "John ducks just in time."]
  snatch:
    failure: ["John gets there first, and holds on.", "John pulls it out of reach, just."]
  put_back:
    success: John is on his feet again.
