# What passes between people who have no news. It meets the need for company, and a cold answer does not.
kinds:
  topic: [weather, prices, aches, sleep, food, the_fair, the_vicar, neighbours, old_times, plans, animals, the_job, dreams, the_post]

actions:
  chat:
    label: Talk to {to} about {topic}
    with: {to: cast, topic: topic}
    obliges: chat_back
  chat_back:
    label: Answer {to}
    with: {to: cast, topic: topic}
    manners: cold
    only_in_reply: true
    lasts: 3s
    drives: {actor: {affiliation: 1}, to: {affiliation: if manner == cold then -1 else 1}}

definitions:
  favourite: best(likes(self, x) + 3 * chance(x) for x in others if grudge(self, x) < 0.5)

motives:
  pass the time:
    when: chance() < 0.2 - 0.015 * drive(self, affiliation) and favourite != none
    do: chat(favourite, best(chance(t) for t in topic if not remembers(self, t)))
    urge: 0.5
  keep it going:
    answering: chat
    do: chat_back(actor, topic)
    manner: if likes(self, actor) + mood(self) / 5 < 0 or grudge(self, actor) > 0.5 then cold else plain

reactions:
  good company: {on: chat_back, when: self == to and manner == plain, effects: "likes(self, actor) += 0.05"}

nouns:
  the_fair: the fair
  the_vicar: the vicar
  old_times: old times
  the_job: work
  the_post: the post

lines:
  chat:
    - {when: topic == weather, say: ["It'll rain before dark, {to}.", "Those are rain clouds, {to}, or I'm no judge."]}
    - {when: topic == prices, say: ["Have you seen what they want for coal, {to}?", "Candles have gone up again, {to}."]}
    - {when: topic == aches, say: ["My knee's been at me all week, {to}.", "I can't turn my neck to the left today, {to}."]}
    - {when: topic == sleep, say: ["I heard every hour strike last night, {to}.", "I hardly closed my eyes last night, {to}."]}
    - {when: topic == food, say: ["I could murder a steak pudding, {to}.", "I keep thinking about dumplings, {to}."]}
    - {when: topic == the_fair, say: ["Are you going to the fair this year, {to}?", "Will we see you at the fair, {to}?"]}
    - {when: topic == the_vicar, say: ["Fifty minutes the vicar went on for, {to}.", "That was the same sermon as last spring, {to}."]}
    - {when: topic == neighbours, say: ["Somebody in our street has taken up the trumpet, {to}.", "Next door were singing till all hours, {to}."]}
    - {when: topic == old_times, say: ["Do you remember the year the river froze, {to}?", "Remember the great snow, {to}?"]}
    - {when: topic == plans, say: ["One day I'm going to see the sea, {to}.", "I've half a mind to move to the city, {to}."]}
    - {when: topic == animals, say: ["Our cat brought in a frog, {to}.", "There's a hedgehog living in our coal shed, {to}."]}
    - {when: topic == the_job, say: ["Do you ever wish you'd learned another trade, {to}?", "What would you do if you didn't have to work, {to}?"]}
    - {when: topic == dreams, say: ["I dreamt that my teeth were made of cheese, {to}.", "I dreamt I was mayor, {to}, and had no trousers."]}
    - {when: topic == the_post, say: ["Still nothing from my cousin, {to}.", "Three weeks, {to}, and my parcel hasn't come."]}
  chat_back:
    - {manner: cold, say: [If you say so., Hm., "I'm busy, {to}.", Is that so., "Tell somebody who's interested.", "You do go on, {to}."]}
    - {when: topic == weather, say: ["The beans could do with it.", "And me with the washing out.", "You said that all last month."]}
    - {when: topic == prices, say: ["We shall all be sitting in the cold and dark.", "And wages where they were in my father's day.", "Somebody's getting rich, and it isn't us."]}
    - {when: topic == aches, say: ["Goose fat and brown paper. It never fails.", "You should let somebody look at that.", "It's the damp. It's always the damp."]}
    - {when: topic == sleep, say: ["That's cheese at bedtime for you.", "Try a clear conscience. I hear it works.", "I thought you looked grey."]}
    - {when: topic == food, say: ["Don't. I've hours to go.", "With gravy, mind.", "My mother's were like cannonballs, and I miss them."]}
    - {when: topic == the_fair, say: ["Only to see the pig.", "If I can get my good boots mended.", "Not after what happened on the swingboats."]}
    - {when: topic == the_vicar, say: ["I find it very restful.", "I counted the window panes. There are ninety-six.", "He means well. It just takes him so long."]}
    - {when: topic == neighbours, say: ["Is that what it was? I thought it was a cow.", "Bang on the wall with a broom.", "It might be worse. It might be bagpipes."]}
    - {when: topic == old_times, say: ["We roasted chestnuts on the ice.", "I've not been warm since.", "It gets colder every time you tell it."]}
    - {when: topic == plans, say: ["You'd be back by Thursday.", "Send me a postcard.", "You've been saying that for ten years, and I hope you do."]}
    - {when: topic == animals, say: ["Alive?", "That's supposed to be lucky.", "Don't give it a name, or you'll never be rid of it."]}
    - {when: topic == the_job, say: ["I'd have liked to keep bees.", "I always fancied a lighthouse.", "I'd only find something else to grumble at."]}
    - {when: topic == dreams, say: ["That means money's coming.", "I wouldn't spread that about.", "I only ever dream about work."]}
    - {when: topic == the_post, say: ["That postman stops at every gate with a kettle behind it.", "It'll have gone to the other town.", "No news is good news."]}
