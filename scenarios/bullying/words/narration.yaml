opening: John is ten, and has been at this school since September. You are the friend whom nobody else can see.

closing:
  - when: left_alone and warned(Luke)
    say: Luke has a card that every teacher has to sign, and has discovered that he is very busy. John still checks round corners. On some days he forgets to.
  - when: left_alone
    say: Luke never says sorry. He just finds that John is not much fun any more. John still checks round corners. On some days he forgets to.
  - when: shown_up(Luke)
    say: It is not over, and John knows it. But he walks to his next lesson down the middle of the corridor.
  - when: resolved(John) != none
    say: John has tried, and it has not been enough. That is not his fault. There is tomorrow, and there are other things to try.
  - say: John has worked out a way to school that takes twenty minutes longer. He has told nobody why.

phrases:
  in_the_classroom: Wednesday, break. John has stayed in to finish his fractions, with his books in a neat pile on the desk. The door bangs open.
  in_the_library:
    - {when: played(talk) == 1, say: "The library, behind the atlases, where nobody goes."}
    - {when: shown_up(Luke), say: "The library again. For once, John has come here at a run."}
    - {say: ["The library again. The atlases have not moved.", "Behind the atlases. John has a usual spot by now."]}
  at_the_bus_stop: Next morning, at the bus stop. Paul from next door is balancing on the kerb.
  in_the_canteen:
    - {when: promised(Paul), say: "Thursday, lunch. Paul has taken the next seat. John has saved his crisps for last, and a shadow falls across them."}
    - {say: "Thursday, lunch. John has the end of a table to himself. He has saved his crisps for last, and a shadow falls across them."}
  at_the_gate:
    - {when: promised(Paul), say: "Friday, home time. John puts his bag on the wall while Paul does up a lace. Somebody is leaning on the gate."}
    - {say: "Friday, home time. John puts his bag on the wall to zip up his coat. Somebody is leaning on the gate."}
  in_the_corridor:
    - {when: promised(Paul), say: "Monday. John and Paul are pinning John's dragon up in the corridor. It took him all weekend. Luke comes round the corner."}
    - {say: "Monday. John is pinning his dragon up in the corridor. It took him all weekend. Luke comes round the corner."}
  the_advice(x):
    - {when: x == fight_back, say: Tell him to fight back}
    - {when: x == ignore_it, say: Tell him to ignore it}
    - {say: Tell him to tell someone}

results:
  push:
    failure: John shifts at the wrong moment, and Luke pushes a lot of air.
  snatch:
    failure: John holds on. The packet crackles.
  put_back:
    success: Everything is back where it was, nearly.
