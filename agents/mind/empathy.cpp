#include "agents/mind/empathy.h"

namespace troupe {
namespace {

bool is_about_own_deed(EmotionType type) {
  using enum EmotionType;
  return type == pride || type == shame || type == gratification || type == remorse;
}

}  // namespace

void notice(Mind& witness, const Felt& shown) {
  const Outlook& outlook = witness.outlook;
  const Emotion& emotion = shown.emotion;
  if (!witness.rules.settings.memory.lifelike) return;
  const Face face{shown.agent, outlook.surroundings.name_of(emotion.type)};
  const Symbol occasion =
      emotion.cause ? witness.rules.actions[emotion.cause->action].name : Symbol{};
  witness.agent.memory.note(face, occasion, outlook.surroundings.now,
                            witness.rules.settings.memory);
  witness.note_face(face);
  witness.shift_liking(shown.agent, emotion);
}

void catch_emotion(Mind& witness, const Felt& shown) {
  const Outlook& outlook = witness.outlook;
  const Emotion& emotion = shown.emotion;
  // Nobody catches anger at herself, or another's pride and shame.
  if (emotion.target == outlook.self || is_about_own_deed(emotion.type)) return;
  const double share =
      outlook.personality().temperament.susceptibility * outlook.liking_for(shown.agent);
  Emotion caught =
      witness.emotion_from({emotion.type, share * emotion.intensity, emotion.target}, shown.agent);
  caught.cause = emotion.cause;
  witness.feel(caught);
}

}  // namespace troupe
