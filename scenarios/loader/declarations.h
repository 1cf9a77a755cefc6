// Notes where a story declares each of its rules and lines.
#pragma once

#include <span>

#include "scenarios/loader/lexicon.h"
#include "scenarios/loader/outline.h"
#include "scenarios/loader/string_table.h"

namespace troupe {

/// Where the node's text begins.
Site site_of(const Node& node);

void note_declarations(Lexicon& lexicon, const Outline& outline,
                       std::span<const StringRow> strings);

}  // namespace troupe
