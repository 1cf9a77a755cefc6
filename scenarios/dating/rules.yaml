# All of the town but its people and its places. A story gives each of the cast a `home`, and lists the places
# where people go out under the kind `haunt`.

import:
  - stand_in
  - directory
  - english
  - daily_life.yaml
  - courtship.yaml
  - dates.yaml
  - stand_ins.yaml
  - words/lines.yaml
  - words/recap.yaml
  - words/typed.yaml

constants:
  days: 28
ends: time >= days * 1d

settings:
  turn.lasts: 20s
  player: {patience: 10m, waits: 6}
  memory: {recent: 6, in_mind: 4, per_cue: 1}

definitions:
  whole(x): round(x - 0.4999999)
  # The story starts on a Friday at six in the evening.
  day_of(t): whole((t + 18h) / 1d)
  hour_of(t): (t + 18h) / 1h - 24 * day_of(t)
  weekday_of(t): day_of(t) - 7 * whole(day_of(t) / 7)
  is_night: hour_of(time) >= 23 or hour_of(time) < 6
  is_evening: hour_of(time) between 17 and 23
