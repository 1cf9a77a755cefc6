# The words of a recap. A story adds `accounts` of its actions and `meant` for its motives and goals, and may
# add to any phrase here. An account goes inside a sentence, so it should begin with "I" or with a slot.

definitions:
  # A state that was there already, and has grown.
  has_grown(level, before): level * before > 0 and abs(before) >= 0.25 and abs(level) - abs(before) >= 0.2
  is_unchanged(level, before): level * before > 0 and abs(before) >= 0.4 and not has_grown(level, before)

recap:
  opening:
    - {when: items == 0, say: ["Back already?", "Oh, hello again."]}
    - {when: span >= 5d, say: ["There you are! It's been ages, so I'll stick to what matters.", "Hello, stranger. You've missed a lot, and here's the best of it."]}
    - {when: span >= 12h, say: ["Oh good, you're back. Let me catch you up.", "Hello again. Sit down, I have news."]}
    - {say: ["Hello! You weren't gone long, but listen.", "You're back. Here's what you missed."]}
  event:
    - {when: source != none, say: ["{source} told me that {account}.", "According to {source}, {account}."]}
    - {when: failed, say: ["{account}, or so it was meant to go.", "{account}, except that it didn't come off."]}
    - {when: times > 1, say: ["{account}, and not just once.", "More than once, {account}."]}
    - {when: again, say: ["Then it happened again: {account}.", "Once again, {account}."]}
    - {when: first, say: ["To begin with, {account}.", "First, {account}."]}
    - {when: gap < 10m, say: ["Then {account}.", "Right after that, {account}.", "Next, {account}."]}
    - {when: gap < 20h, say: ["Later, {account}.", "After a while, {account}.", "Some time after that, {account}."]}
    - {say: ["Another day, {account}.", "A good while later, {account}."]}
  felt:
    - {when: before > 0 and level >= before + 0.1, say: ["This time I felt even more {felt_word(feeling)}.", "That left me even more {felt_word(feeling)}."]}
    - {when: before > 0, say: ["I felt {felt_word(feeling)} again.", "So I was {felt_word(feeling)} again."]}
    - {when: level >= 0.75, say: ["I felt terribly {felt_word(feeling)}.", "I can't tell you how {felt_word(feeling)} I was."]}
    - {when: level >= 0.55, say: ["I felt really {felt_word(feeling)}.", "That left me quite {felt_word(feeling)}."]}
    - {say: ["I felt a bit {felt_word(feeling)}.", "I was slightly {felt_word(feeling)}, I admit."]}
  closing:
    - {when: items == 0, say: ["There's nothing new to tell.", "You haven't missed a thing."]}
    - {say: ["So that's where we are.", "And that's the story so far.", "Over to you."]}

phrases:
  # The names are in quotes, since a story may have a trait called `pride`.
  felt_word(feeling):
    - {when: "feeling in ['joy', 'happy_for', 'satisfaction']", say: happy}
    - {when: "feeling in ['pride', 'gratification', 'gloating']", say: pleased with myself}
    - {when: "feeling in ['distress', 'disappointment', 'fears_confirmed', 'pity']", say: upset}
    - {when: "feeling in ['anger', 'reproach', 'hate']", say: annoyed}
    - {when: "feeling in ['shame', 'remorse']", say: ashamed}
    - {when: "feeling in ['gratitude', 'admiration']", say: touched}
    - {when: feeling == 'love', say: smitten}
    - {when: feeling == 'resentment', say: jealous}
    - {when: feeling == 'hope', say: hopeful}
    - {when: feeling == 'fear', say: afraid}
    - {when: feeling == 'relief', say: relieved}
    - "{feeling}"
