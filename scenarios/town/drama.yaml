# The rest of the town looks after itself. The execution manager sees these two through.
drama:
  the ring:
    cast: [Ada Finch, Mab Crowe]
    measures:
      soreness: grudge('Ada Finch', 'Mab Crowe')
    tension: soreness / 3
    states:
      friends:
        next: {to: falling_out, when: soreness >= 1}
      falling_out:
        next: {to: sorry, when: "at_fault('Mab Crowe', 'Ada Finch') > 0"}
        patience: 30
      sorry:
        next: {to: mended, when: soreness == 0}
        patience: 120
      mended: {ending: true}
    effectors:
      think again: {second_choice: true, in: [falling_out, sorry], rest: 10}
