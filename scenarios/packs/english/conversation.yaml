# What a player can type for the moves of the conversation pack.

import: english

hears:
  greet:
    also: [reply_to_greeting]
    say:
      - "[hey|why] <hello> [<hello>] [<vocative>]"
      - <hello> (i <is>|my name <is>|<it> <is> me) ...
      - "[<hello>] [<wondering>] <how_are_you>"
      - <hello> (<is> <you>|[is] (anyone|anybody)) (there|home|here)
      - "[i (want|came|is here) to] (say|saying) <hello>"
  greet_warmly:
    do: [greet(warm), reply_to_greeting(warm)]
    say:
      - "[<hello>] i [have] missed <you>"
      - <hello> [my] (lovelies|darlings|besties|beautiful|gorgeous|sweeties|loves|angels)
  greet_rudely:
    do: [greet(insulting), reply_to_greeting(insulting)]
    say:
      - <hello> (<bad_noun>|<dim>|<unpopular>|<geeky>)
      - (ugh|oh no) (it is you|you again|not <you>)
  doing_well:
    do: [reply_to_greeting]
    say:
      - "[<hello>] i <is> [doing|feeling] <well> [thanks] [and you|how about you|what about you]"
      - (not (bad|much)|nothing much|can not complain) [thanks] [and you]
  yes: {also: [reply_to_greeting]}
  thanks: {also: [reply_to_greeting(warm)]}

  goodbye:
    also: [reply_to_goodbye]
    say:
      - "[<thanks>|ok|alright] <farewell> [<vocative>] [<farewell>] [<thanks>]"
      - "[i] can not stay [any longer|long]"
  goodbye_warmly:
    do: [goodbye(warm), reply_to_goodbye(warm)]
    say:
      - <farewell> ([i] love <you>|hugs|kisses|xoxo|i will miss <you>)
  goodbye_rudely:
    do: [goodbye(insulting), reply_to_goodbye(insulting)]
    say:
      - <farewell> (<bad_noun>|<dim>|<unpopular>|<geeky>|forever)
      - (screw|fuck|forget) (<it>|<you> [guys]) <farewell>
      - (good riddance|i quit)

  prompt:
    - (answer me|answer the question|say something|speak up|i <is> waiting|<is> <you> listening|out with <it>)
    - earth to {to}
  carry_on:
    - "[let us] (go on|carry on|continue|move on|keep going) without {to}"
