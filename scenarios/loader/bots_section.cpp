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
    for (const auto& [key, value] : reader.pairs(likes)) {
      const double weight = reader.number(value, 0, heaviest);
      if (const auto act = read_act_pattern(lexicon, reader, key)) {
        bot.likings.push_back({*act, weight});
      }
    }
  }
}

}  // namespace troupe
