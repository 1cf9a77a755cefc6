# The three friends. Each owes each of the others one kindness, and holds one thing against her.

kinds:
  flaw: [bossy, shallow, fake, know_it_all, boring, cold, spineless, clingy, copycat, names]
  virtue: [stylish, brave, sharp, loyal, fair, funny, wonderful]
  incident:
    - the_first_day # Karin was new, and Ebba made room for her at lunch.
    - the_bike # Tove spent a Sunday mending Karin's bike.
    - the_haircut # Karin cut her own fringe too, so that Ebba's would not be the only disaster.
    - the_maths_test # Tove sat up all night to get Ebba through it.
    - the_lake # Ebba dived for Tove's glasses, in May.
    - the_hospital # Karin took two buses to sit with Tove when her grandad was ill.
    - the_secret # Ebba told the class whom Karin liked.
    - the_nickname # Tove called Karin "Ebba's echo", and it stuck.
    - the_cinema # Karin said that she was ill, and went to a film without Ebba.
    - the_poem # Tove corrected the spelling in Ebba's poem, aloud.
    - the_science_fair # Ebba promised to come to Tove's final, and went shopping.
    - the_lab_partner # Karin dropped Tove as her partner when Ebba asked.

# `names` is any insult and `wonderful` any compliment, for a player. The minds never repeat a word, so
# these two count as used from the start.
facts:
  flaws(who, flaw): {type: boolean, default: "flaw in [selfish, names]"}
  virtues(who, virtue): {type: boolean, default: "virtue in [good_company, wonderful]"}
  called(who, what): {type: boolean, default: "what in [names, wonderful]"}

actions:
  insult:
    label: Insult {to} as {abuse(flaw)}
    with: {to: cast, flaw: flaw}
    when: talking and flaws(to, flaw)
    effects:
      - called(to, flaw)
      - grievance(to, actor) = flaw
      - insults_taken(to) += 1
      - not stepped_in(x) for x in present
    recalls: actor
    obliges: {replies: reply_to_insult, within: 4}

cast:
  # The peacemaker. She hedges, trails off and laughs at herself.
  Karin:
    values: {school: 2, romance: 3, popularity: 1}
    taste: {geek: 0.3, cool: 0.2, jock: -0.4}
    temper: 0.4
    pride: 0.3
    temperament: {tact: 0.65}
    flaws: {spineless: true, clingy: true, copycat: true}
    virtues: {fair: true, funny: true}
    likes: {Ebba: 1.7, Tove: 1.7, Niklas: 2, Viktor: -1.2, Freja: 1.4}
    memories:
      - {ago: 850d, actor: Ebba, did: stood_by(Karin), about: the_first_day, feeling: fond, weight: 0.8}
      - {ago: 200d, actor: Tove, did: stood_by(Karin), about: the_bike, feeling: fond, weight: 0.7}
      - {ago: 60d, actor: Ebba, did: wronged(Karin), about: the_secret, feeling: hurt, weight: 0.75}
      - {ago: 120d, actor: Tove, did: wronged(Karin), about: the_nickname, feeling: hurt, weight: 0.7}
      - {ago: 45d, actor: Niklas, did: stood_by(Karin), feeling: fond, weight: 0.5}
      - {ago: 30d, actor: Viktor, did: wronged(Karin), feeling: hurt, weight: 0.6}
      - {ago: 90d, actor: Freja, did: stood_by(Karin), feeling: fond, weight: 0.4}

  # The hostess. Everything is a triumph or a catastrophe, and there is an audience.
  Ebba:
    values: {school: 1, romance: 2, popularity: 3}
    taste: {geek: -0.9, cool: 0.7, jock: 0.9}
    temper: 0.8
    pride: 0.6
    flaws: {bossy: true, shallow: true, fake: true}
    virtues: {stylish: true, brave: true}
    likes: {Karin: 1.7, Tove: 1.7, Sofia: -1.2, Amir: 0.6}
    memories:
      - {ago: 400d, actor: Karin, did: stood_by(Ebba), about: the_haircut, feeling: fond, weight: 0.7}
      - {ago: 150d, actor: Tove, did: stood_by(Ebba), about: the_maths_test, feeling: fond, weight: 0.8}
      - {ago: 21d, actor: Karin, did: wronged(Ebba), about: the_cinema, feeling: hurt, weight: 0.7}
      - {ago: 100d, actor: Tove, did: wronged(Ebba), about: the_poem, feeling: hurt, weight: 0.75}
      - {ago: 70d, actor: Sofia, did: wronged(Ebba), feeling: hurt, weight: 0.6}
      - {ago: 14d, actor: Amir, did: stood_by(Ebba), feeling: fond, weight: 0.5}

  # The one with the pen. She is dry and exact, and never uses an exclamation mark.
  Tove:
    values: {school: 3, romance: 1, popularity: 1}
    taste: {geek: 1.1, cool: -0.9, jock: -1}
    temper: 0.6
    pride: 0.7
    flaws: {know_it_all: true, boring: true, cold: true}
    virtues: {sharp: true, loyal: true}
    likes: {Karin: 1.7, Ebba: 1.7, Niklas: -0.6, Oskar: 1.6}
    memories:
      - {ago: 330d, actor: Ebba, did: stood_by(Tove), about: the_lake, feeling: fond, weight: 0.7}
      - {ago: 180d, actor: Karin, did: stood_by(Tove), about: the_hospital, feeling: fond, weight: 0.8}
      - {ago: 40d, actor: Ebba, did: wronged(Tove), about: the_science_fair, feeling: hurt, weight: 0.8}
      - {ago: 80d, actor: Karin, did: wronged(Tove), about: the_lab_partner, feeling: hurt, weight: 0.65}
      - {ago: 55d, actor: Niklas, did: wronged(Tove), feeling: hurt, weight: 0.4}
      - {ago: 40d, actor: Oskar, did: stood_by(Tove), feeling: fond, weight: 0.5}
