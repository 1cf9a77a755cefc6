# Four people in a boat. One has stolen the brandy, and nothing else aboard will burn when a ship comes.
title: The Lifeboat
blurb: You saw who took the brandy. It does not seem to matter much, until there is a light on the horizon.
import: english
player: Kit

cast:
  Marit:
  Odile:
  Pell: {believes: took(Pell)}
  Kit: {believes: took(Pell)}
relations:
  likes: {range: [-3, 3], default: 0.5, is_liking: true}
facts:
  took(who): boolean
  questioned(who): boolean
  dreamt(who): boolean
  reassured(who): boolean
  disgraced(who): boolean
  missed: boolean
  threatened: boolean
  pleaded: boolean
  pardon: boolean
  named: boolean
  cold: boolean
  coat_lent: boolean
  ship: number # 0 until it is seen, and 4 when it has gone.
  hailed: boolean
  torch: boolean
  asked: boolean
  flask: boolean
  sunk: boolean
  soaked: boolean
  matches: {type: number, range: [0, 3], default: 3}
  alight: boolean
  judged: boolean
secrets: took(Pell)
constants:
  dread: 6.5 # How much Pell fears being known for a thief, give or take 3 by the seed.
  mercy: 0.5 # How readily Marit takes back her threat.
definitions:
  night: ship == 0
  hidden: missed and not flask and not sunk
  dreams: count(dreamt(x) for x in cast)
  too_late: ship == 4
temperament: {all: {half_life: 60s}}
settings: {auction.frustration: 0.02}

actions:
  open_locker: {when: actor == Marit and not missed, effects: missed}
  question: {with: {to: cast}, when: actor == Marit and missed and not named and not questioned(to), effects: questioned(to), obliges: [deny, inform]}
  deny: {with: {to: cast}, only_in_reply: true, label: Say that you know nothing}
  inform: {with: {to: cast}, when: actor == Kit and to == Marit and hidden and not named, effects: named, tells: took(Pell), label: Tell on Pell}
  threaten: {when: actor == Marit and missed and not threatened, effects: threatened}
  shiver: {when: actor == Odile and not cold, effects: cold}
  lend_coat: {with: {to: cast}, when: to == Odile and cold and not coat_lent, effects: coat_lent, obliges: thank, label: "Give {to} your coat"}
  thank: {with: {to: cast}, only_in_reply: true}
  dream: {when: night and not dreamt(actor), effects: dreamt(actor), obliges: {replies: muse, within: 1}, label: Talk about home}
  muse: {with: {to: cast}, only_in_reply: true, label: "Answer {to}"}
  reassure: {with: {to: cast}, when: to == Pell and hidden and not reassured(actor), effects: reassured(actor), label: "Have a quiet word with {to}"}
  watch: {when: actor == Odile and ship < 4, effects: ship += 1}
  hail: {when: not night and not hailed, effects: hailed, label: Hail the ship}
  make_torch: {when: not night and not torch, effects: torch, label: Make a torch}
  ask_for_fuel: {when: actor == Marit and torch and not asked, effects: asked}
  plead: {with: {to: cast}, when: to == Marit and threatened and asked and hidden and not pleaded, effects: pleaded, obliges: [relent, refuse], label: "Ask {to} to take back her threat"}
  relent: {with: {to: cast}, only_in_reply: true, effects: pardon}
  refuse: {with: {to: cast}, only_in_reply: true}
  hand_over: {when: actor == Pell and asked and hidden, effects: [flask, disgraced(actor) if not pardon], tells: took(Pell)}
  seize: {with: {to: cast}, when: actor == Marit and took(to) and asked and hidden, success: 0.5, effects: flask, on_failure: sunk}
  judge: {with: {to: cast}, when: actor == Marit and took(to) and alight, effects: judged}
  soak: {when: torch and flask and not soaked, effects: soaked, label: Soak the torch}
  strike: {when: soaked and matches > 0, success: 0.6, effects: alight, on_failure: matches -= 1, label: Strike a match}

motives:
  duty: {do: open_locker, urge: 1}
  suspicion: {for: x in others, do: question(x), urge: 0.6 + 0.2 * chance(x)}
  innocence: {answering: question, do: deny(actor)}
  discipline: {when: "all(questioned(x) for x in others) or named", do: threaten, urge: 0.85}
  fever: {when: threatened, do: shiver, urge: 0.5}
  kindness: {when: self != Marit, do: lend_coat(Odile), urge: "0.3 + 0.4 * chance() + 0.03 * intensity(self, pity)"}
  manners: {answering: lend_coat, do: thank(actor)}
  homesickness: {when: coat_lent and dreams < 2, do: dream, urge: 0.2 + 0.2 * chance()}
  company: {answering: dream, do: muse(actor), urge: 0.7 + 0.2 * chance()}
  lookout: {when: (dreams >= 2 or turn > 20) and not alight, do: watch, urge: 0.02}
  desperation: {when: self == Kit, do: hail, urge: 0.9}
  tale_telling: {when: asked and whim() < 0.25, do: inform(Marit), urge: 0.2}
  loyalty: {when: self == Kit and asked and whim() > 0.6, do: reassure(Pell), urge: 0.2}
  good_sense: {when: self == Odile, do: plead(Marit), urge: 0.25}
  softening: {answering: plead, do: relent(actor), urge: "mercy + 0.4 * chance() - (if named then 0.15 else 0)"}
  hardness: {answering: plead, do: refuse(actor), urge: 0.7}
  force: {when: not pardon, do: seize(Pell), urge: 0.3}
  justice: {do: judge(Pell), urge: 1}

goals:
  signal:
    who: Marit
    when: not night
    succeeds: alight
    importance: {success: 9, failure: 7}
    by: [make_torch, ask_for_fuel, soak, strike]
    counts_on: hand_over
  come_clean: {who: Pell, when: asked, succeeds: flask, importance: {success: 5, failure: 3}, by: hand_over}
interests:
  good_name: {who: Pell, protects: not disgraced(self), importance: dread + 6 * (whim() - 0.5)}

reactions:
  robbed: {on: open_locker, when: self == actor, appraise: {desirability: -4}}
  guilt: {on: shiver, when: took(self), appraise: {desirability: -3, for_other: -5, other: Odile}}
  lying: {on: deny, when: self == actor and took(self), appraise: {praiseworthiness: -4}}
  warmed: {on: lend_coat, when: self == to, appraise: {desirability: 4, praiseworthiness: 5}}
  betrayed: {on: inform, when: took(self), appraise: {desirability: -6, praiseworthiness: -4}}
  heartened: {on: reassure, when: self == to, heeds: come_clean}
  let_off: {on: relent, when: took(self), heeds: come_clean}

drama:
  night_at_sea:
    states:
      suspicion: {tension: 0.4, next: {to: long_night, when: threatened}}
      long_night: {tension: 0.2, narrate: The moon goes down. Nobody sleeps., next: {to: last_chance, when: not night}}
      last_chance: {tension: 0.9, next: [{to: rescued, when: alight}, {to: passed_by, when: too_late}]}
      rescued: {ending: true}
      passed_by: {ending: true}
ends: judged or too_late

measures:
  owned_up: did(Pell, hand_over)
  turn_of_fire: {first: alight}
  matches_wasted: 3 - matches

opening: "The third night since the Halcyon went down. Four are left: the bosun, the purser, a schoolmistress and the cabin boy."
lines:
  open_locker:
    - Biscuit, water, three matches. And a hole where the brandy was.
    - There was a flask of brandy in this locker at sunset. It has not gone for a swim.
  question:
    - {when: to == Odile, say: ["I have to ask you too, ma'am.", "Miss Odile. Did you take it, for the cold?"]}
    - {when: to == Pell, say: ["You were sitting on the locker, Mr Pell.", "Mr Pell? You had the key."]}
    - {say: ["Kit. Look at me. What do you know about it?", "You had the watch, Kit. What did you see?"]}
  deny:
    - {voice: Odile, say: ["I signed the pledge at nine years old. I have never regretted it until this week.", "My dear, I could not get the cork out."]}
    - {voice: Pell, say: ["Twenty-two years a purser, and never a teaspoon short.", "I expect it was never loaded. I shall write to the company."]}
    - {say: ["I was looking at the sea, bosun.", "It was dark. It could have been anybody."]}
  inform: ["It's in Mr Pell's boot. I saw him. I'm sorry, sir, but I did."]
  threaten:
    - {when: named, say: "Is it, now. I won't wrestle in a boat in the dark, Mr Pell. But you'll go ashore in irons."}
    - say: ["Then hear this. Whoever has it, I'll see them named in every port from here to Bergen.", "Very well. When I find that flask, its owner goes ashore in irons."]
  shiver: ["How silly. I can't feel my hands. A spoonful of that brandy would have been just the thing.", "That noise is only my teeth. Please take no notice."]
  lend_coat:
    - {voice: Pell, say: "Have my coat, madam. No, I insist. I am... warmer than I have any right to be."}
    - Take my jacket, miss. It's only wet on the outside.
  thank:
    - {when: to == Pell and named, say: "I would rather have had the brandy, Mr Pell. But thank you."}
    - {when: to == Pell, say: "You are a good man, Mr Pell. Why, whatever have I said?"}
    - Somebody brought you up properly, {to}. I shall write and tell her.
  dream:
    - {voice: Marit, say: I was going to paint the house this leave. Yellow. I had bought the paint.}
    - {voice: Odile, say: Thirty-one girls are expecting a test on the rivers of Europe. I suppose they are praying that I stay lost.}
    - {voice: Pell, say: My daughter tells them at school that I am the captain. I have never quite put her right.}
    - It's Thursday. Mum does dumplings on a Thursday. She'll have done mine anyway.
  muse:
    - {when: to == Marit, say: "It will keep, bosun, if you put the lid on properly."}
    - {when: to == Odile, say: "They'll have had time to learn them, at least."}
    - {when: to == Pell, say: "She'll think the world of you whatever you are, Mr Pell."}
    - Then you'll eat them cold, Kit, and say that they were lovely.
  reassure: ["Mr Pell, I know what's in your boot. I won't tell. But you could be the man who saved us."]
  watch:
    - {when: ship == 0, say: "I don't wish to raise hopes, but one of the stars is green, and it is moving."}
    - {when: ship == 1, say: "She is level with us now. I can count the portholes."}
    - {when: ship == 2, say: "That is her stern light. There is a band playing, I think."}
    - You may all sit down. She has gone.
  hail: ["Ahoy! Ship ahoy! Over here!", "Hey! HEY! Why don't they look?"]
  make_torch:
    - {voice: Marit, say: ["They'll never hear us. They need a light. An oar, and my shirt round the end of it.", "No lamp, no rockets. Then we make a torch. Pass me that oar."]}
    - I've tied my shirt to an oar. Will that do for a torch?
  ask_for_fuel:
    - {when: named, say: "It won't burn without spirit. Now would be the time, Mr Pell."}
    - It's sodden. It won't burn without spirit. Whoever has that brandy, I need it now.
    - Wet through. One capful of brandy would light it, and one of you is sitting on a pint.
  plead:
    - {voice: Odile, say: ["Forty years of teaching, bosun, and I never got a thing back by promising the cane. Let it go.", "You may have your culprit, bosun, or you may have your brandy. I doubt that you can have both."]}
    - They're too scared to own up, bosun. Say you'll let them off.
  relent: ["...All right. No names, no irons. I'll shut my eyes and hold out my hand."]
  refuse: ["I said what I said. I don't bargain with thieves.", "And next time it's the water. No."]
  hand_over:
    - {when: pardon, say: "It seems to have got into my boot. There's a good half left."}
    - Here. It was I. I was so frightened, and it was so cold. Do what you like with me afterwards.
  seize: ["Your boot, Mr Pell. Give it here, or I'll have the leg with it."]
  soak: {narrate: "{actor} empties the flask over the rag. The boat smells like Christmas."}
  strike:
    - {when: matches == 3, say: Everybody lean in. Keep the wind off.}
    - {when: matches == 2, say: Two left. Closer.}
    - Last one. Nobody breathe.
  judge:
    - {when: pardon, say: "Funny thing, Mr Pell. That flask was in the locker all along. It will say so in the log."}
    - {when: disgraced(to), say: "I said that I'd name you, Mr Pell, and I shall. As the man who found the brandy."}
    - You'll go up that ladder last, Mr Pell, and I'll be waiting at the top.
results:
  seize: {success: Marit comes up with the flask in her fist., failure: "The boat lurches. The flask skips once on the gunwale, and is gone."}
  strike: {success: The torch goes up with a thump of blue flame., failure: "The match flares, and the wind takes it."}
shows:
  shame: {narrate: "{self} moves his left foot a little further under the seat."}
  pity: {narrate: "{self} cannot look at her."}
  come_clean:
    daunted: {narrate: ["{self}'s hand creeps toward his boot. He thinks of the newspapers, and it creeps back.", "{self} opens his mouth. It turns into a cough."]}
    braved: {narrate: "{self} shuts his eyes, and reaches into his boot."}
closing:
  - {when: alight, say: "Across the water a bell rings, and the green light begins to turn."}
  - {when: hidden, say: "Toward dawn there is a small splash, such as a flask might make. Nobody asks."}
  - The sea is dark again. After a while, Marit shares out the biscuit.

nouns: {Marit: {gender: she, also: bosun}, Odile: {gender: she}, Pell: {gender: he, also: purser}, Kit: {gender: he}}
hears:
  deny: ["(not me|it was not me)", "i (saw|know) nothing", "i did not (see|take) (it|anything)"]
  inform: ["(it was pell|pell (took|has|stole) (it|the brandy))"]
  lend_coat: ["(take|have) my (coat|jacket)"]
  dream: ["i (miss|want to go) (home|my mum)"]
  muse: ["(you|we) will (get|be) home"]
  reassure: ["your secret is safe", "[you can] (own up|save us)"]
  hail: [ahoy, help, over here]
  plead: ["(let|forgive) (him|them|the thief) [off]", "no questions [asked]"]
  no: {do: deny}
  make_torch: ["make a torch", "(take|use) my shirt"]
  soak: ["(soak|pour) (it|the torch|the brandy)"]
  strike: ["(strike|light) (a match|it|the torch)"]
