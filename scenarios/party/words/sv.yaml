# The party in Swedish. A language model translated it, and no Swedish speaker has reviewed it.

import:
  - sv/ebba/fallbacks.yaml
  - sv/ebba/friends.yaml
  - sv/ebba/guests.yaml
  - sv/ebba/quarrels.yaml
  - sv/ebba/talk.yaml
  - sv/ebba/things.yaml
  - sv/karin/fallbacks.yaml
  - sv/karin/friends.yaml
  - sv/karin/guests.yaml
  - sv/karin/quarrels.yaml
  - sv/karin/talk.yaml
  - sv/karin/things.yaml
  - sv/names.yaml
  - sv/narration.yaml
  - sv/packs.yaml
  - sv/stand_in.yaml
  - sv/tove/fallbacks.yaml
  - sv/tove/friends.yaml
  - sv/tove/guests.yaml
  - sv/tove/quarrels.yaml
  - sv/tove/talk.yaml
  - sv/tove/things.yaml
