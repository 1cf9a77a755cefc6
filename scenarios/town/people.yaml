# Mill Lane is the pattern for every street. One of each street works in the next, and two spend their days or their
# evenings across town, so news can get anywhere.
kinds:
  trade: [baking, joinery, gardening]
  pastime: [drinking, strolling]
  quarrel: [the_fence, a_loan, the_prize_marrow, a_dog, the_ladder]

facts:
  home(who): name
  work(who): name
  haunt(who): name # Where she spends the evening.
  trade(who): name
  pastime(who): name
  sore_about(who): {type: name, default: the_fence}

traits:
  imagination: {range: [0, 1], default: 0.3} # The chance that a story grows as she tells it.

cultures:
  townsfolk: {collectivism: 0.5}

crowds:
  streets:
    population: population
    places:
      - 1 Mill Lane
      - 2 Mill Lane
      - 3 Mill Lane
      - 4 Mill Lane
      - Mill Lane bakery
      - Mill Lane workshop
      - Mill Lane gardens
      - Mill Lane tavern
      - Mill Lane green
    cast:
      Ada Finch:
        {at: 1 Mill Lane, home: 1 Mill Lane, work: Mill Lane bakery, trade: baking, haunt: Mill Lane tavern, pastime: drinking,
         extraversion: 2 to 4, agreeableness: 3 to 5, neuroticism: 2 to 4, imagination: 0 to 0.2,
         likes: {Tom Finch: 2 to 3, Wren Finch: 2.5 to 3, Mab Crowe: 1 to 1.5, Ivy Moss: 1.5 to 2.5}}
      Tom Finch:
        {at: 1 Mill Lane, home: 1 Mill Lane, work: Mill Lane workshop, trade: joinery, haunt: Mill Lane green, pastime: strolling,
         extraversion: 1 to 4, agreeableness: 1 to 3, neuroticism: 1 to 5, imagination: 0 to 0.4, sore_about: the_ladder,
         likes: {Ada Finch: 2 to 3, Wren Finch: 2 to 3, Silas Crowe: -1.5 to 0}, grudge: {Silas Crowe: 0.5 to 2}}
      Wren Finch:
        {at: 1 Mill Lane, home: 1 Mill Lane, work: next Mill Lane gardens, trade: gardening, haunt: Mill Lane green, pastime: strolling,
         extraversion: 3 to 5, openness: 3 to 5, imagination: 0.3 to 0.8,
         likes: {Ada Finch: 1.5 to 3, Tom Finch: 1 to 2.5, Ned Crowe: 1 to 3}}
      Mab Crowe:
        {at: 2 Mill Lane, home: 2 Mill Lane, work: Mill Lane bakery, trade: baking, haunt: Mill Lane tavern, pastime: drinking,
         extraversion: 4 to 5, agreeableness: 2 to 4, imagination: 0.4 to 0.7, sore_about: the_prize_marrow,
         likes: {Silas Crowe: 1 to 2.5, Ned Crowe: 2 to 3, Ada Finch: 0.8 to 1.5}}
      Silas Crowe:
        {at: 2 Mill Lane, home: 2 Mill Lane, work: Mill Lane workshop, trade: joinery, haunt: far Mill Lane tavern, pastime: drinking,
         extraversion: 2 to 5, agreeableness: 1 to 4, neuroticism: 2 to 5, imagination: 0.2 to 0.8, sore_about: a_loan,
         likes: {Mab Crowe: 1 to 2.5, Ned Crowe: 1 to 2.5, Tom Finch: -1 to 0.5}}
      Ned Crowe:
        {at: 2 Mill Lane, home: 2 Mill Lane, work: far Mill Lane workshop, trade: joinery, haunt: Mill Lane green, pastime: strolling,
         extraversion: 1 to 5, openness: 2 to 5, imagination: 0.3 to 0.9,
         likes: {Mab Crowe: 1 to 2.5, Silas Crowe: 0.5 to 2, Wren Finch: 1 to 3}}
      Ivy Moss:
        {at: 3 Mill Lane, home: 3 Mill Lane, work: Mill Lane gardens, trade: gardening, haunt: Mill Lane tavern, pastime: drinking,
         extraversion: 2 to 5, agreeableness: 1 to 5, conscientiousness: 2 to 5, imagination: 0.1 to 0.6, sore_about: a_dog,
         likes: {Hugh Moss: 1.5 to 3, Ada Finch: 1.5 to 2.5, Edith Pike: -1 to 0.5}, grudge: {Edith Pike: 0 to 1.5}}
      Hugh Moss:
        {at: 3 Mill Lane, home: 3 Mill Lane, work: Mill Lane bakery, trade: baking, haunt: Mill Lane tavern, pastime: drinking,
         extraversion: 1 to 5, agreeableness: 3 to 5, imagination: 0.1 to 0.7,
         likes: {Ivy Moss: 1.5 to 3, Percy Pike: 1 to 2.5}}
      Edith Pike:
        {at: 4 Mill Lane, home: 4 Mill Lane, work: Mill Lane gardens, trade: gardening, haunt: Mill Lane green, pastime: strolling,
         extraversion: 1 to 5, agreeableness: 1 to 5, neuroticism: 1 to 5, imagination: 0.1 to 0.8,
         likes: {Percy Pike: 1 to 3}}
      Percy Pike:
        {at: 4 Mill Lane, home: 4 Mill Lane, work: Mill Lane gardens, trade: gardening, haunt: next Mill Lane green, pastime: strolling,
         extraversion: 1 to 5, openness: 1 to 5, imagination: 0.2 to 0.8,
         likes: {Edith Pike: 1 to 3, Hugh Moss: 1 to 2.5}}
    nouns:
      Ada Finch: {text: Ada, gender: she}
      Tom Finch: {text: Tom, gender: he}
      Wren Finch: {text: Wren, gender: she}
      Mab Crowe: {text: Mab, gender: she}
      Silas Crowe: {text: Silas, gender: he}
      Ned Crowe: {text: Ned, gender: he}
      Ivy Moss: {text: Ivy, gender: she}
      Hugh Moss: {text: Hugh, gender: he}
      Edith Pike: {text: Edith, gender: she}
      Percy Pike: {text: Percy, gender: he}
    swaps:
      - [Ada, Wren, Mab, Ivy, Edith, Agnes, Alice, Annie, Bea, Bess, Bridget, Cass, Clara, Connie, Cora, Daisy, Dinah, Dora,
         Effie, Elsie, Esme, Etta, Fay, Flora, Freda, Gwen, Hattie, Hazel, Hester, Hilda, Ida, Iris, Jess, Joan, Josie, Kit,
         Lettie, Lil, Lois, Lottie, Maud, May, Meg, Milly, Minna, Nan, Nell, Nora, Olive, Pearl, Peg, Polly, Prue, Rita, Rose,
         Ruth, Sal, Sybil, Tess, Thea, Tilly, Una, Vera, Winnie]
      - [Tom, Silas, Ned, Hugh, Percy, Abel, Albert, Alf, Amos, Archie, Barney, Basil, Ben, Bram, Cecil, Clem, Colin, Dan,
         Denis, Edgar, Eli, Ernest, Ezra, Felix, Frank, Fred, Gabe, Giles, Gus, Hal, Harry, Horace, Isaac, Jack, Jasper, Jem,
         Joss, Len, Leo, Lewis, Mark, Miles, Nat, Noah, Olly, Oscar, Owen, Peter, Ralph, Reg, Robin, Rufus, Sam, Seth, Sid,
         Stan, Ted, Toby, Vic, Walter, Wilf, Will, Zach, Zeb]
      - [Finch, Crowe, Moss, Pike, Abbot, Ash, Bagley, Barrow, Bell, Birch, Blake, Bloom, Bolt, Brook, Budd, Burr, Cape,
         Carter, Chalk, Clay, Cobb, Cole, Coombe, Crane, Croft, Dale, Dawe, Dean, Dove, Drake, Dunn, Dyer, Eames, Fell, Fenn,
         Field, Flint, Ford, Fox, Frost, Gale, Glass, Good, Gray, Grove, Hale, Hart, Hay, Heath, Hill, Holt, Hood, Hope,
         Howe, Hunt, Ince, Jay, Keen, Kemp, Lamb, Lark, Leaf, Lock, Lowe, Marsh, Mead, Moon, Nash, Noble, Nutt, Oakes, Page,
         Peck, Penn, Plum, Pool, Quill, Rains, Reed, Rook, Rush, Sage, Salt, Sharp, Shaw, Slade, Snow, Sparrow, Spry, Stone,
         Swan, Swift, Tate, Teal, Thorn, Todd, Vale, Vine, Wade, Wells, West, Wilde, Wold, Wood, Yates, Young]
      - [Mill, Abbey, Alder, Anchor, Apple, Barley, Beacon, Bridge, Candle, Castle, Chapel, Cherry, Clover, Copper, Corn,
         Dock, Eel, Elm, Ferry, Fiddle, Forge, Goose, Harbour, Heron, Holly, Honey, Kiln, Lantern, Lime, Malt, Market, Mint,
         Nettle, Orchard, Otter, Pepper, Pound, Pump, Quarry, Rope, Saddle, Sheep, Silver, Spring, Station, Tallow, Tanner,
         Thimble, Tithe, Toll, Union, Vicar, Walnut, Water, Weaver, Wheat, Willow, Windmill, Wool, Yew]
      - [Lane, Alley, Bank, Brow, Causeway, Close, Corner, Court, Crescent, Cross, End, Gate, Hollow, Mews, Parade, Passage,
         Place, Rise, Road, Row, Side, Square, Steps, Street, Terrace, View, Walk, Way, Wharf, Yard]
