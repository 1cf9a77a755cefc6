// Chooses wordings and fills them in. Nothing here can change the plot.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "agents/language/line.h"
#include "agents/logic/evaluator.h"
#include "agents/logic/random.h"

namespace troupe {

/// The keys of the wordings lately used in a place, oldest first.
using UsedWordings = std::vector<std::uint64_t>;

class Writer {
 public:
  Writer(const Script& script, const Viewpoint& speaker, Dice dice, UsedWordings& used)
      : script_(script), speaker_(speaker), dice_(dice), used_(used) {}

  /// Takes a fresh wording from the first group that fits and has one, or else the wording that
  /// was used longest ago. Groups written for `manner` shut out those written for none.
  /// The text is empty if nothing fits.
  Line write(const Passage& passage, const Frame& frame, Symbol manner = {});

  Line write(const Wording& wording, const Frame& frame);

  /// Keeps to the first group that fits, as a phrase does.
  Line write_phrase(const Passage& passage, const Frame& frame, Symbol manner);

  std::array<Line, 2> given;  ///< What goes in the slots that the occasion fills.
  bool mid_sentence = false;  ///< If set, a slot at the very start gets no capital.

 private:
  struct Choice {
    const WordingGroup* group = nullptr;
    const Wording* wording = nullptr;
  };

  /// A line moves on to later groups rather than repeat itself. A phrase is a look-up as much as a
  /// choice of words, so it keeps to the first group that fits.
  enum class Use : std::uint8_t { line, phrase };

  Choice choose(const Passage& passage, Evaluator& evaluator, Use use, Symbol manner = {});
  Choice choose_among(const Passage& passage, Evaluator& evaluator, Use use, bool stock,
                      Symbol manner);
  void note_use(const Wording& wording);
  std::vector<Filling> append(std::string& text, const Wording& wording, Evaluator& evaluator);
  Filling append_phrase(std::string& text, const Fragment& slot, Evaluator& evaluator);
  Filling fill(const Fragment& slot, const Usage& usage, Evaluator& evaluator) const;

  const Script& script_;
  const Viewpoint& speaker_;
  Dice dice_;
  UsedWordings& used_;
};

}  // namespace troupe
