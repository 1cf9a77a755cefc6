# What can be said of somebody or something. Words that give a reason of their own have a list of their own.

word_lists:
  good:
    - "[<very>] [<very>] (<plain_good>|<telling_good>) [<person>]"
  bad:
    - "[<very>] [<very>] (<plain_bad>|<telling_bad>) [<bad_noun>|<person>]"
  telling_good: [<clever>, <sporty>, <attractive>, <popular>, <rich>, <kind>]
  telling_bad: [<dim>, <childish>, <unpopular>, <geeky>, <jock>, <unkind>, <dull>, <noisy>]

  plain_good: [good, great, cool, awesome, amazing, wonderful, fantastic, brilliant, excellent, fabulous, terrific,
    superb, perfect, best, greatest, coolest, nicest, funniest, better, fun, funny, hilarious, witty, lovely,
    charming, delightful, incredible, marvellous, marvelous, splendid, outstanding, exceptional, extraordinary,
    remarkable, impressive, inspiring, inspiration, interesting, entertaining, exciting, special, unique, chill,
    decent, solid, neat, dope, lit, epic, rad, legit, fire, goated, goat, iconic, icon, legend, legendary, star,
    superstar, rockstar, queen, king, hero, champ, champion, gem, treasure, blast, laugh, riot, lifesaver, natural,
    favourite, "my (favourite|hero|idol|rock|type|jam|bestie|bff|best friend|friend)", brave, bold, fearless,
    courageous, strong, confident, loyal, faithful, reliable, dependable, trustworthy, honest, fair, sincere,
    talented, creative, skilled, capable, organized, organised, stylish, fashionable, elegant, classy, chic,
    glamorous, cheerful, likeable, likable, lovable, pleasant, easygoing, humble, phenomenal, magnificent, stellar,
    divine, delicious, tasty, yummy, refreshing, catchy, classic, ace, fab, top, priceless, precious, flawless,
    "good (fun|vibes|company)", life of the party, one of a kind, "one of (my|the) (best|favourite|nicest|coolest) (friends|people)", one in a million, easy to talk to, <no_bad>]
  no_bad: ["no (fool|idiot|trouble|dummy)"]
  clever: [clever, smart, intelligent, bright, brainy, genius, wise, sharp, gifted, smartest, cleverest, brains,
           good at (school|maths|math)]
  sporty: [sporty, athletic, athlete, "good at (sports|football|soccer|running)"]
  attractive: [attractive, cute, hot, handsome, beautiful, gorgeous, stunning, good looking, fit, dreamy, adorable,
               sexy, cutie, hottie, cutest, hottest, prettiest, beauty, radiant, pretty]
  popular: [popular, famous, well liked]
  rich: [rich, wealthy, loaded, minted]
  kind: [kind, nice, sweet, generous, considerate, gentle, polite,
         sweetheart, sweetie, angel, saint, darling, kindest, sweetest, patient, warm hearted]

  plain_bad: [bad, awful, terrible, horrible, horrid, dreadful, worst, worse, lame, annoying, irritating,
    obnoxious, unbearable, insufferable, intolerable, exhausting, tiresome, weird, strange, odd, creepy,
    gross, disgusting, revolting, repulsive, vile, foul, filthy, smelly, stinky, ugly, hideous, fat, pathetic,
    useless, worthless, hopeless, pointless, ridiculous, absurd, silly, crazy, insane, mental, nuts, selfish, greedy,
    arrogant, vain, conceited, smug, stuck up, snobby, snobbish, pretentious, spoiled, spoilt, entitled, bossy,
    controlling, pushy, shallow, superficial, fake, phony, two faced, dishonest, sneaky, shady, sus, sketchy, cold,
    heartless, spineless, cowardly, weak, clingy, needy, lazy, jealous, petty, bitter, stubborn, dramatic, whiny,
    moody, grumpy, awkward, embarrassing, cringe, cringy, cringey, basic, mid, meh, overrated, tacky,
    trashy, crappy, shitty, lousy, sucky, wack, whack, unpleasant, unfair, unreasonable, impossible, unreliable,
    incompetent, unfunny, judgmental, condescending, manipulative, hypocritical, uptight, nosy, yucky, icky, trouble,
    "full of (yourself|himself|herself|shit|crap)", self (centered|centred|absorbed|obsessed), bad news,
    "no (fun|good|use|help|friend|genius)", one of the worst, <bad_noun>]
  bad_noun: [jerk, creep, weirdo, freak, bitch, cow, pig, rat, snake, witch, hag, toad, worm, ass, asshole, arse,
    arsehole, dick, dickhead, prick, twat, cunt, wanker, bastard, douche, douchebag, slut, whore, skank, scum,
    scumbag, trash, garbage, rubbish, crap, shit, "piece of (shit|crap|trash|garbage|work)", liar, cheat, traitor,
    backstabber, hypocrite, coward, wimp, wuss, snob, brat, diva, little princess, troll, drama queen, control freak, show off, showoff,
    know <it> all, smartass, copycat, clown, joke, mess, disaster, nightmare, disgrace, failure, disappointment,
    "pain [in the (ass|arse|neck|butt)]", pest, nuisance, buzzkill, killjoy, party pooper, wet blanket, downer, drag,
    "waste of (space|time|air|oxygen)", psycho, lunatic, maniac, monster, tool, slob, snitch, poser, tyrant,
    dictator, narcissist, pervert, perv, troublemaker, git, prat, menace, red flag]
  dim: [dim, stupid, dumb, thick, dense, slow, brainless, clueless, ignorant, idiotic, foolish, daft, dumbest,
        stupidest, idiot, moron, fool, imbecile, dimwit, halfwit, nitwit, airhead, dummy, dumbass, bimbo, twit,
        braindead, brain dead, numbskull, bonehead, dunce]
  childish: [childish, immature, babyish, baby, child, young, crybaby, toddler, juvenile]
  unpopular: [unpopular, nobody, loser, uncool, loner, outcast]
  geeky: [geek, geeky, nerd, nerdy, dork, dorky, swot, dweeb, bookworm, "teacher <is> pet"]
  dull: [dull, boring, bland, tedious, plain, uninteresting, old fashioned, dated, snooze]
  noisy: [noisy, loud, deafening]
  jock: [jock, meathead, gym bro]
  unkind: [unkind, mean, meanest, nasty, rude, cruel, evil, spiteful, vicious, toxic, bully, bitchy, meanie,
           aggressive, unfriendly, disrespectful, insensitive]

  # What follows the name of somebody who is praised or abused.
  shines: [rocks, rules, slays, slaps, kicks ass, "makes me (laugh|smile|happy)", cracks me up]
  stinks: [sucks, sux, stinks, smells, blows, reeks, "(annoys|bores|irritates|disgusts|bugs|scares|sickens) me",
           "(gets|is getting) on my nerves", "drives me (crazy|mad|nuts|insane)", "makes me (sick|cringe|puke|angry)",
           "(creeps|freaks|grosses) me out", pisses me off, "gives me (the creeps|the ick|a headache)",
           "[always] (ruins|spoils|wrecks) (everything|parties|things)", talks too much, never listens, "only (cares|thinks) about (yourself|himself|herself)",
           "thinks (he|she|you) <is> (better than (everyone|us|me)|all that|cool|perfect)", "(dresses|smells) like <bad>", never shuts up,
           "<have> no (friends|taste|brain|life|style|personality|manners|clue)"]
