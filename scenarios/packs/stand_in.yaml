# What stand-ins have in common: a question for each dimension, the feelings that regions of their space stand
# for, and the words for those states in a recap. A story adds percepts, behaviours, rules and up to eight questions.

import: recap

kinds:
  humour: [furious, frightened, gloomy, exuberant, serene]

definitions:
  # The region that she is in, or none near the middle.
  humour_of(x): >
    if inner(x, pleasure) < -0.3 then
    (if inner(x, arousal) <= 0.3 then gloomy else if inner(x, dominance) > 0 then furious else frightened)
    else if inner(x, pleasure) <= 0.3 then none
    else if inner(x, arousal) > 0 then exuberant else serene

stand_ins:
  questions:
    rain:
      ask: It pours on the one day that you have off. What do you think?
      answers:
        cosy: {say: Lovely. A day for soup and a film., pleasure: 1}
        typical: {say: Typical., pleasure: -1}
    queue:
      ask: You have been in a queue for ten minutes. What are you doing?
      answers:
        fidget: {say: Tapping my foot and watching the other queues., arousal: 1}
        drift: {say: Daydreaming. Has it been ten minutes?, arousal: -1}
    order:
      ask: A waiter brings you the wrong dish. What do you do?
      answers:
        send_back: {say: I send it back., dominance: 1}
        eat_it: {say: "I eat it, and say that it was delicious.", dominance: -1}
    trip:
      ask: You have won a holiday. Where do you go?
      answers:
        unknown: {say: Somewhere that I can't pronounce., openness: 1}
        usual: {say: Where I always go., openness: -1}

recap:
  meant:
    orders: ["You did tell me to.", "That was on your orders."]
  states:
    pleasure:
      - {when: "level > 0 and has_grown(level, before)", say: I was in an even better mood by then.}
      - {when: "level < 0 and has_grown(level, before)", say: My mood was even worse by then.}
      - {when: "level > 0 and told and is_unchanged(level, before) and gap < 6h", say: I was still in a good mood.}
      - {when: "level < 0 and told and is_unchanged(level, before) and gap < 6h", say: I was still in a bad mood.}
      - {when: level > 0, say: ["I was in a good mood.", "Life seemed good."]}
      - {say: ["I was in a foul mood.", "Nothing seemed much fun."]}
    arousal:
      - {when: "level > 0 and has_grown(level, before)", say: By then I was even more excited.}
      - {when: "level > 0 and told and is_unchanged(level, before) and gap < 6h", say: I was still excited.}
      - {when: level > 0, say: ["I was all keyed up.", "My heart was racing."]}
      - {say: ["I took it all calmly.", "My pulse hardly moved."]}
    dominance:
      - {when: "level > 0 and has_grown(level, before)", say: I felt even bolder than before.}
      - {when: level > 0, say: ["I felt sure of myself.", "I felt in charge."]}
      - {say: ["I felt rather small.", "I wasn't at all sure of myself."]}
