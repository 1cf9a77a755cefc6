# Emotions alone: nobody here acts. A game reports what its hero does, and reads how they feel.
title: The Keep
cast:
  Guard: {temperament: {anger: {half_life: 5m}}}
  Cook: {likes: {Guard: -2}}
extras: {Hero: }
relations:
  likes: {range: [-3, 3], is_liking: true}
events:
  rob: {with: {to: cast}}
  help: {with: {to: cast}}

reactions:
  robbed:
    on: rob
    when: self == to
    appraise: {desirability: -6, praiseworthiness: -8}
  helped:
    on: help
    when: self == to
    appraise: {desirability: 5, praiseworthiness: 5}
  seeing a robbery:
    on: rob
    appraise: {desirability: "-likes(self, to)", for_other: -6, praiseworthiness: -3}
