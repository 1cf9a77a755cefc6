The story of the ring reaches most of the town, and grows on the way:
  runs: 4
  expect:
    - mean: mean(if believes(x, heard(ring)) != none then 1 else 0 for x in cast)
      at_least: 0.75
    - finally: any(height(believes(x, heard(ring))) >= 3 for x in cast)

The story comes home to Ada, who falls out with Mab and makes it up:
  set: {population: 30}
  runs: 10
  expect:
    - {eventually: "did('Ada Finch', have_a_dig, 'Mab Crowe')", in: 60%}
    - {eventually: "did('Ada Finch', accept_peace, 'Mab Crowe')", in: 60%}

# A mean of 0.5 over two runs asks for one.
People work, eat, drink to each other, carry tales and quarrel:
  set: {population: 30}
  runs: 2
  expect:
    - {mean: "times(anybody, go)", at_least: 300}
    - {mean: "times(anybody, eat)", at_least: 100}
    - {mean: "times(anybody, tell_tales)", at_least: 0.5}
    - {mean: "times(anybody, hit_back)", at_least: 0.5}
    - {mean: "times(anybody, drink_to_it) / times(anybody, raise_a_glass)", at_least: 0.8}
