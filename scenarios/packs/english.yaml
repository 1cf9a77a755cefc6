# How English is typed: its small words, and the pieces that phrases are built from.
#
# A filler is worth little and may be left out, so "see you" would match "see". A choice that holds some plain
# word must be there, even when a filler meets it. So <you>, <it>, <is> and the like are light, but needed.

import:
  - english/spellings
  - english/qualities
  - english/answers
  - english/courtesies
  - english/fallbacks

typing:
  fillers: [a, an, the, is, was, be, been, do, have, will, would, should, could, can, shall, might, may, must, to, of,
            it, that, this, we, us, you, so, just, really, very, also, please, oh, um,
            then, now, there, some, pretty, such, actually, literally, maybe,
            perhaps, probably, still, though, anyway, lol, kinda, rather, ever, even, already, again]
  common: [i, me, my, your, what, how, why, who, go, going, up, on, in, out, off, about, for, with, at, want, get, know,
           tell, one, all, next, new, here, time]
  joiners: [and, but, or]
  negations: [not, never, neither, hardly, except, doubt]
  pronouns:
    he: [he, him, (that|yonder) (guy|boy)]
    she: [she, her, (that|yonder) girl]
    it: [it]
    they: [they, them, those]
  first: ["[the] (first|former|1st) [one|thing]", number one]
  second: ["[the] (second|latter|2nd|last|other) [one|thing]", number two]
  padding:
    - <vocative>
    - <today>
    - (totally|completely|absolutely|definitely|certainly|truly|surely|simply|fucking|freaking|lowkey|too|a lot|so much|af|as (hell|fuck))
    - <thanks>
    - (well|here|all|as well|at all|with <you>|for <you>|for (now|the time being))
    - <i_think>
    - (oops|whoops|ok|alright|yeah|hey|yo|look|listen|wait|wow|ugh|ew|god|gosh|jeez|damn|omg|btw|sorry|besides|plus)
    - (to be (honest|fair|frank)|no offence|<you> know|i mean|by the way|come on|hang on|oh my god|for real)
    - (if you ask me|in (my|your) (opinion|view|book)|personally|frankly|basically|obviously|clearly|apparently|after all)
    - (i (is afraid|fear|have to say|must say|swear)|of course|for sure|in that case|at least|either|instead)
    - (to|at|for|in) (our|my|your) party
    - (at|for|in|to) [the|this] party
    - (on saturday|on the [guest] list|(for|to|with|by) me|if (<you>|<we>) (want|like|can)|for once|right (now|away)|<it> time)
    - (i (told|said to) <you>|(like|as) i said|as a (brick|plank|rock|post))
    - (i (wanted|want) to|let me) (say|tell you|ask)
    - (what <do> <you> (say|think)|how about <it>|if <it> <is> ok)

word_lists:
  you: [you, you guys, you two, you both, you girls, you lot, you people, you all, both of you, everyone, everybody, yourself]
  is: [is, was, be, have been, is been, remains]
  we: [we, us, ourselves]
  have: [have, have got]
  is_like: [is, was, be, have been, is been, seems, "(seems|looks|sounds|smells|acts) like", looks, sounds, is being, acts,
       would be, will be, can be, is acting, tastes]
  do: [do, didst]
  it: [it, that, this, (that|this|yonder) one, what <you> (said|say|is saying)]
  would: [would, could, might, would absolutely]
  modal: [can, could, should, shall, will, would, may, might, must, ought to, need to, have got to, gotta]
  i: [i, we]
  very: [much, totally, completely, absolutely, definitely, certainly, utterly, super, extremely, incredibly, truly, kind of,
         sort of, a bit, a little, a lot, always, way, fucking, freaking, bloody, damn, mega, hella, lowkey, too,
         deeply, genuinely, simply, entirely, surely, most, total, complete, absolute, utter, real,
         huge, massive, biggest, big, little, highly, surprisingly, unbelievably, "100 [percent]"]
  i_think:
    - i (think|believe|guess|suppose|reckon|feel|feel like|figure|would say|say|bet|find|assume|imagine|<is> thinking)
    - i <is> (sure|certain|positive|convinced|confident)
  vocative:
    - "[my] [dear|good|old|little] (buddy|friend|pal|mate|dude|man|bro|sis|girl|guys|ladies|folks|people|chum|fella)"
    - (girlies|gals|peeps|amigo|amiga|bud|bruh|brother|sister|kiddo|champ|stranger|sunshine|maam)
    - (everyone|everybody|sir|madam|dear|darling|babe|hun|honey|sweetie|bestie|homie|partner|gang|boss)
    - "[mr|my|dear] (ai|bot|robot|computer|assistant|alexa|siri|chatbot|machine|device|system)"
    - <you> (two|both|lot)
  today:
    - (today|tonight|lately|recently|these days|(so|thus) far|for (now|the time being)|at the moment|currently|as always|as usual)
    - "[on] (<it>|a) [fine|lovely|beautiful|good] (morning|afternoon|eve|day|week)"
  like: [like, love, adore, enjoy, fancy, prefer, admire, dig, trust, respect, appreciate, worship, miss, stan,
         "<is> [a] [big|huge] fan of", <is> (into|fond of|keen on|crazy about|mad about|in love with|obsessed with),
         "<have> [got] a [big|huge] (crush on|soft spot for|thing for)", "get (along|on) [well|great|fine] with", vibe with, care for,
         "(like|love|enjoy) (being|hanging out|spending time|talking) (with|to)", think (highly|the world) of]
  hate: [hate, dislike, detest, despise, loathe, resent, distrust, "<is> (sick|tired|scared|afraid) of",
         <is> (fed up with|done with|allergic to|annoyed by|mad at|angry with), <have> (a problem with|had enough of)]
  bear: [stand, bear, stomach, tolerate, deal with, put up with]
  person: [person, guy, girl, boy, kid, dude, friend, one, human, man, lad, bloke, company, people, thing, choice]
  idea: [idea, plan, choice, call, suggestion, thinking, pick, option, shout, point, one]
