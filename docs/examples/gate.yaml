# An authored conversation beside free moves: a traveller has to get past a guard, whom she can also
# insult, flatter or apologize to at any point.

title: The North Gate
import: social
player: Traveller
places: [gate]

cast:
  Guard: {temper: 0.7, likes: {Traveller: 0.2}}
  Traveller: {likes: {Guard: 0.5}}
nouns:
  Guard: {gender: he}

facts:
  coins: {type: number, default: 2}

conversations:
  toll:
    between: [Guard, Traveller]
    when: talking
    states:
      closed_gate:
        halt: {by: Guard, when: at_ease, say: "Nobody passes after dark. What's your business?", next: questioned}
      questioned:
        plead_illness:
          by: Traveller
          say: My mother is ill, and I have her medicine.
          hears: ["... (mother|mum) ... (ill|sick) ...", "... medicine ..."]
          next: weighing
        offer_coin:
          by: Traveller
          when: coins > 0
          say: Would a coin help?
          hears: ["... (coin|money|bribe|pay) ..."]
          next: haggling
      weighing:
        relent: {by: Guard, when: "likes(Guard, Traveller) > 0.4", say: "Go on, then. Quickly.", urge: 1, next: through}
        doubt: {by: Guard, say: Everybody's mother is ill tonight., next: haggling}
      haggling:
        name_price: {by: Guard, say: "It's {coins} {coins|coin|coins}, or the ditch. Well?", next: deciding}
      deciding:
        pay: {by: Traveller, say: Here you are., means: "yes", effects: coins = 0, next: through}
        walk_away: {by: Traveller, say: I'll take the ditch., means: "no", next: turned_away}
      through:
      turned_away:

ends: toll in [through, turned_away] or all_gone
closing:
  - {when: toll == through, say: The gate creaks open just wide enough.}
  - It is a long night outside the wall.
