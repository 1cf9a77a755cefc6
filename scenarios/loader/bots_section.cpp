// Reads the bots that can play a role in a batch.
#include "scenarios/loader/clauses.h"
#include "scenarios/loader/sections.h"

namespace troupe {

void read_bots(Lexicon& lexicon, const Outline& outline) {
  constexpr double heaviest = 1000;
  Reader& reader = lexicon.reader;
  for (const Entry& entry : outline.entries("bots")) {
    const Fields fields = reader.fields(*entry.value, {"likes", "cuts_in"});
    Bot& bot = lexicon.scenario.bots.emplace_back(Bot{entry.key->text});
    if (const Node* chance = fields["cuts_in"]) bot.cuts_in = reader.number(*chance, 0, 1);
    const Node* likes = reader.required(*entry.value, "likes");
    if (likes == nullptr || !reader.is_map(*likes)) continue;
    for (std::size_t index = 0; index < likes->keys.size(); ++index) {
      const double weight = reader.number(likes->items[index], 0, heaviest);
      if (const auto act = read_act_pattern(lexicon, reader, likes->keys[index])) {
        bot.likings.push_back({*act, weight});
      }
    }
  }
}

}  // namespace troupe
