// A story's string table as a sheet for translators and voice actors, and the way back from one.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "scenarios/loader/loader.h"

namespace troupe {

/// CSV with a byte-order mark, without which spreadsheets do not take it for UTF-8.
std::string string_sheet(std::span<const StringRow> strings);

struct ImportedSheet {
  std::string yaml;  ///< A file for the story to import. Empty if there are `mistakes`.
  std::size_t translated = 0;
  std::vector<std::string> mistakes;  ///< Each names its row, as a spreadsheet counts them.
};

/// Compiles the story with the sheet's translations, to find what is wrong with them.
ImportedSheet import_sheet(const Loaded& story, const std::string& language, std::string_view csv);

}  // namespace troupe
