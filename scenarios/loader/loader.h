// Compiles a scenario from YAML.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "agents/community/scenario.h"
#include "scenarios/loader/diagnostics.h"
#include "scenarios/loader/sources.h"
#include "scenarios/loader/string_table.h"

namespace troupe {

struct Loaded {
  std::shared_ptr<const Scenario> scenario;  ///< Null if there are any errors.
  std::vector<Diagnostic> errors;
  std::vector<Diagnostic> warnings;  ///< The story plays in spite of these.
  Sources sources;                   ///< Every file that was read, packs included.
  std::vector<StringRow> strings;
  std::vector<std::string> languages;  ///< The story's own, and then those of its translations.

  /// All the errors, as an author reads them.
  [[nodiscard]] std::string report() const;
};

class Lexicon;

/// Called once a story has compiled with no error, while more can be read in its words.
using Epilogue = std::function<void(Lexicon&)>;

/// `overrides` gives settings and constants other values than the files do.
Loaded load_scenario(const Origin& origin, const Overrides& overrides = {},
                     const Epilogue& epilogue = {});

Loaded load_scenario(const Sources& sources);

}  // namespace troupe
