// Tables that go to a spreadsheet, and come back from one.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace troupe {

/// An author's text as one cell, which a spreadsheet will not take for a formula.
std::string csv_cell(std::string text);

using CsvRow = std::vector<std::string>;

/// The rows of a file in UTF-8, or in UTF-16 with its mark, as `csv_cell` was given them. Cells
/// are parted by whichever of a comma, a semicolon and a tab comes first. A blank line is an empty
/// row. Throws on anything else.
std::vector<CsvRow> read_csv(std::string_view bytes);

}  // namespace troupe
