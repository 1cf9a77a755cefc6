# What a player can type in the town, and what she can tell her stand-in.

word_lists:
  go: [go, head, walk, wander, pop, run, come]
  meal: [something to eat, food, dinner, lunch, breakfast, meal, bite, snack]
  tipple: [something to drink, drink, beer, wine, coffee, tea, water, pint]
  a_date: [date, dates, going out]
  agree_to: [agree to, accept, say yes to, go on, make, arrange]
  cease: [stop, quit, avoid, no, no more, give up, hold off on, refuse to, refuse, decline, turn down, say no to,
          under no circumstances, you are forbidden to]
  anybody: [anybody, anyone, somebody, someone, people, everybody, everyone, any]

nouns:
  music: {also: [songs, bands]}
  travel: {also: [holidays, travelling]}
  cooking: {also: [recipes, baking]}
  books: {also: [reading, novels]}
  football: {also: [sport, soccer, the match]}
  work: {also: [job, boss]}

hears:
  go: ["[i|let us] [is going to|want to] [<go>] [off|over] to {spot}", "[i] (visit|leave for) {spot}"]
  go_home: ["[i|let us] [is going to|want to] <go> [back] home", "[i] call it a (night|day)"]
  eat: ["[i|let us] [want to] eat [<meal>]", "[i] (order|get|<have>|want) <meal>", i is (hungry|starving)]
  drink: ["[i|let us] [want to] drink [something]", "[i] (order|get|<have>|want) <tipple>", i is thirsty]
  sleep: ["[i] [<go> to] (bed|sleep)", "[i] take a nap"]
  check_time: [what (time|day) is it, what is the time, when is my date, (check|look at) the (time|clock)]
  look_around: [look around]
  ask_the_way: ["where (can|do) i (find|get) {amenity}"]
  introduce:
    also: [introduce_back, begin_date]
    say:
      - "[<hello>] (my name is|call me|they call me) ..."
      - <hello> [i is ...]
      - "[i] introduce (myself|yourself) [to {to}]"
      - ((nice|pleased|good|glad) to meet <you>|what is your name|who is <you>|i do not think we have met)
  chat:
    - "[let us|can we] (talk|chat) [to {to}] about {subject}"
    - (<do> <you> (<like>|follow|play)|<is> <you> into|what <do> <you> think (of|about)|tell me about [your]|how is) {subject}
    - (let us|can we) (talk|chat)
    - <how_are_you>
    - "what (kind|sort) of {subject} <do> <you> <like>"
    - "read any good {subject} [lately]"
  talk_shop: {do: chat(work), say: ["what do you do [for a living]"]}
  enthuse:
    opposite: yawn
    also: [chat]
    say: ["i <like> {subject}", "(tell me more|go on|how interesting|<it> <is> (interesting|fascinating|funny))"]
  yawn: ["i <hate> {subject}", "{subject} <is> (boring|dull)", "(boring|yawn|i is bored|change the subject)"]
  flirt:
    opposite: rebuff
    also: [flirt_back]
    say:
      - <you> (<is_like>|look) <good>
      - i (<like> (<you>|your ...)|have a crush on <you>)
      - <you> <have> (<good>|beautiful) (eyes|hair|smile|laugh)
      - (can i|let me) (buy|get) <you> <tipple>
      - <is> <you> single
      - "[i] flirt [back] [with {to}]"
  flirt_back: ["(<you> too|so is you|likewise|<you> is not so bad yourself|<you> is making me blush)"]
  rebuff:
    also: [decline_date, pull_away]
    say: ["([i is] not interested|leave me alone|go away|back off|<you> is not my type|let us be friends)", i is seeing (somebody|someone)]
  kiss:
    opposite: pull_away
    also: [kiss_back]
    say: ["[i|can i] [want to] kiss [{to}|<you>|me] [back]"]
  pull_away: [(not yet|too (soon|fast)|slow down|pull away)]
  ask_out:
    - "[<do> <you> want to|would <you> like to|will <you>|let us] (go out|go on a date|meet [me|up]) [with me] [(at|in|to) {spot}] [tomorrow|tonight]"
    - (how about|fancy) a date [(at|in) {spot}]
    - ask {to} out [to {spot}]
    - "(<do> <you> want to|want to|would <you> like to) (<have>|get|grab) (<meal>|<tipple>) [with me] (tomorrow|tonight|sometime)"
    - "(<do> <you> want to|would <you> like to|will <you>) <go> to {spot} with me [tomorrow|tonight]"
    - "(<is> <you> free|<meal>) (tomorrow [night]|tonight)"
    - "meet me (at|in) {spot} [tomorrow [night]|tonight] at half past seven"
  decline_date: ["[<sorry>] i (is busy|<have> plans)", "[maybe] (another|some other) time", "i do not want to go out [with <you>]"]
  accept_date: ["<it> <is> a date", see <you> (there|then)]
  begin_date: ["(<you> came|<you> made <it>|there <you> is|<sorry> i is late|begin [the|our] date)"]
  give_up_waiting: [(give up|stop) waiting]
  confront: [(where was <you>|<you> stood me up|i waited for <you>|why <do> <you> not (come|show up))]
  apologize: [<sorry>]
  warn: ["do not (trust|count on) {who}", "{who} stood me up"]

  yes: {do: [accept_date, flirt_back, kiss_back, enthuse]}
  no_objection: {do: [accept_date]}
  thanks: {do: [flirt_back]}
  no: {do: [decline_date, rebuff, pull_away, yawn]}
  indifferent: {do: [shrug, yawn]}

orders:
  go: ["[<go>] to {spot}", <go> out, "(visit|try|go (in|near)) {spot}"]
  avoid_place: {never: go, say: ["(avoid|skip|steer clear of|(stay|keep) (away from|out of)) {spot}", "<cease> (<go> to|visit) {spot}"]}
  go_home: ["<go> home"]
  stay_in: {never: go, say: ["stay (in|[at] home)"]}
  eat: ["eat [<meal>]", "(get|<have>) <meal>"]
  drink: ["drink [something]", "(get|<have>) <tipple>"]
  sleep: ["[<go> to] (bed|sleep)", get some (sleep|rest)]
  introduce: ["(meet|introduce yourself to|say hello to|get to know) ({to}|<anybody> [new])", "make [new] friends"]
  chat: ["(talk|chat|speak) (to|with) ({to}|<anybody>) [about {subject}]", "(talk|chat) about {subject}", "(be nice to|spend time with) {to}"]
  flirt: {do: [flirt, flirt_back], say: ["flirt [with ({to}|<anybody>)]", "chat up ({to}|<anybody>)"]}
  kiss: {do: [kiss, kiss_back], say: ["kiss [{to}|<anybody>]"]}
  ask_out: ["ask ({to}|<anybody>) (out|for a date|on a date) [(to|at) {spot}]", "(ask|invite|take) {to} [out] (to|for) (<meal>|<tipple>|{spot})"]
  date:
    do: [accept_date, ask_out]
    say: ["<agree_to> [<anybody>] <a_date> [with ({to}|<anybody>)]", "(date|go out with) ({to}|<anybody>)"]
  no_romance:
    never: [flirt, flirt_back, kiss, kiss_back, ask_out, accept_date]
    say: [no (romance|funny business), stay (single|faithful), "(just|only) be friends [with {to}]"]
  no_dates: {never: [accept_date, ask_out], say: ["<cease> [any] (<a_date>|dating|go out) [with] [{to}]", "turn {to} down", "say no (to {to}|if {to} asks you out)", "date (nobody|no one)", "break up with {to}", "(date|go out with) <anybody> but {to}"]}
  no_kissing: {never: [kiss, kiss_back], say: ["<cease> kissing [{to}]", "kiss (nobody|no one)", kissing is off limits, "kiss <anybody> but {to}"]}
  no_flirting: {never: [flirt, flirt_back], say: ["<cease> flirting [with {to}]", "flirt with (nobody|no one)", "flirt less [with {to}]", "flirt with <anybody> but {to}"]}
  no_asking: {never: ask_out, say: ["<cease> asking ({to}|<anybody>) out"]}
  no_talking: {never: chat, say: ["<cease> (talking|chatting) (to|with) {to}"]}
  no_drinking: {never: drink, say: ["<cease> drinking"]}
  shun:
    never: [introduce, chat, flirt, flirt_back, kiss, kiss_back, ask_out, accept_date]
    say: ["(avoid|ignore|(stay|keep) away from|steer clear of|have nothing to do with) {to}", "{to} is off limits"]
