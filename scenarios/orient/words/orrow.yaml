# Orrow is slow and grave, never shortens a word, and speaks in trees and weather.

voice: Orrow

lines:
  receive:
    - The wind has blown us a strange leaf. Let it come near.
    - Come, far-fallen one. Let old eyes have their turn.
  invite:
    - {when: attempts > 0, say: "The rain does not fall only once. Will you take the bowl again?"}
    - {when: shown, say: "You have seen the stream crossed. Will you wet your own feet?"}
    - "Stars are for evening. First there is the bowl. Will you take it, far-fallen one?"
    - "No one is heard here who has not held the first bowl. Will you hold it?"
  intone: "{the_words}"
  rebuke: ["That was a frost, and out of season.", "Three hundred winters, and I had not seen that."]
  explain:
    - "A sapling leans before it stands. {the_rule} If it grieves you, {how_to_be_sorry}."
    - "Hear it once, as the ground hears rain. {the_rule} If you would mend it, {how_to_be_sorry}."
    - "The bark closes over many cuts. {the_rule} You have only to {how_to_be_sorry}."
  muse:
    - when: episode == meal
      say:
        - There is a new star, and it grows. Things that grow so fast are seldom sound.
        - My left foot took root last night. I had to ask it to wait.
    - when: episode == recycling
      say:
        - This Heap was a forest, and will be. It is only resting between the two.
        - I have owned that ladle four times. Once it was a flute.
    - say:
        - I hung on that vine once. The view has not improved since.
        - Whoever plants is writing to a stranger.
  serve: The old bough shades the young. Eat, {to}.
  help_yourself: The oak does not ask who will bring it rain.
  commend:
    - {when: to == Fenn, say: "Be still, Fenn, and hear. {account}"}
    - {when: not inclined(self), say: "Even a poor year has one fine day. {account}"}
    - {when: to == Tree, say: "I shall stand beside you soon, old friend, so I will speak true. {account}"}
  complain:
    - {when: to == Fenn, say: "There has been weather, Fenn. {account}"}
    - {when: inclined(self), say: "The soundest trunk has a knot in it. {account}"}
    - {when: to == Tree, say: "A ring is laid down for the bad year also. {account}"}
  vote_aye: ["This one has put down a root. I say yes.", "I have felt which way the wind sets. Yes."]
  vote_nay:
    - {when: slips == 0, say: "It broke nothing, and it has not taken root. No."}
    - {when: slips > 0, say: ["Seed on stone. I say no.", "I have listened all day for a root, and heard none. No."]}

accounts:
  greeting:
    - {when: actor == Visitor and failed, say: "It was greeted, and answered like a branch in a gale."}
    - when: actor == Visitor and not failed
      say: It came from beyond the sky, and greeted us as a neighbour does.
  first_bowl:
    - {when: actor == Visitor and failed, say: "I gave it the first bowl, and the bowl was wronged."}
    - when: actor == Visitor and not failed
      say: I gave it the first bowl, and the bowl went its road like a river.
  giving_back:
    - {when: actor == Visitor and failed, say: "At the Heap, it did not know how a leaf should fall."}
    - {when: actor == Visitor and not failed, say: "At the Heap, it let a worn thing go as autumn does."}
  sowing:
    - {when: actor == Visitor and failed, say: "A seed lay in its hand, and met with a late frost."}
    - {when: actor == Visitor and not failed, say: "It sowed one whose shade it will never sit in."}
  make_amends: {when: "meaning(self, token) == regret", say: "It erred, and it bent. Green wood bends."}
  scoff: It told us that it had no time. The mayfly says the same.
  shrug_off: It was shown its fault, and shed it as a stone sheds rain.
  serve:
    - when: actor == Visitor and close_knit
      say: It was hungry, and it filled another's bowl. So does the rain.
    - when: actor == Visitor and not close_knit
      say: It would have fed one of us, as one props a dead tree.
  pluck: It took one of the unborn from the vine, a whole summer early.
  donate: It had one dead thing, and it gave that to the living.
  answer: The smallest of us asked, and the tallest stooped to answer.
  coax: {when: actor == Visitor and not failed, say: "A bud was shut, and it found the door."}
  snub: The smallest of us turned to it, and was left in shade.
  litter: It let fall a thing that will never be soil.
  help_yourself: {when: actor == Visitor, say: "It drank before the roots around it."}

shows:
  admiration:
    when: target == Visitor and cause == giving_back and episode == recycling
    narrate: ["A small green leaf uncurls behind Orrow's ear."]
