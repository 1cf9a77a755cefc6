#include "server/files/string_sheet.h"

#include <algorithm>
#include <map>

#include <boost/algorithm/string.hpp>
#include <fmt/core.h>

#include "scenarios/loader/encoding.h"
#include "server/files/csv.h"

namespace troupe {
namespace {

std::size_t column_called(const CsvRow& header, const std::string& name) {
  const auto found = std::ranges::find_if(header, [&](const std::string& cell) {
    return boost::iequals(boost::trim_copy(cell), name);
  });
  if (found == header.end()) throw std::runtime_error("its first row has no column called " + name);
  return static_cast<std::size_t>(found - header.begin());
}

class SheetReader {
 public:
  SheetReader(const Loaded& story, const std::string& language)
      : story_(story), language_(language) {
    sheet_.yaml = fmt::format("# Made by `troupe lines import`.\ntranslations:\n  {}:\n",
                              yaml_string(language));
  }

  ImportedSheet read(const std::vector<CsvRow>& rows) {
    const auto header = std::ranges::find_if_not(rows, &CsvRow::empty);
    if (header == rows.end()) throw std::runtime_error("it is empty");
    const std::size_t id = column_called(*header, "id");
    const std::size_t translation = column_called(*header, "translation");
    for (auto index = static_cast<std::size_t>(header - rows.begin()) + 1; index < rows.size();
         ++index) {
      CsvRow row = rows[index];
      const auto beyond = std::span(row).subspan(std::min(row.size(), header->size()));
      if (!std::ranges::all_of(beyond, &std::string::empty))
        complain(index + 1, "it has more cells than the first row");
      row.resize(header->size());
      if (!boost::trim_copy(row[translation]).empty())
        add(index + 1, boost::trim_copy(row[id]), row[translation]);
    }
    if (rows_by_id_.empty()) throw std::runtime_error("its translation column is empty");
    if (sheet_.yaml.size() > max_file_bytes) {
      throw std::runtime_error(fmt::format(
          "its translations come to over {} bytes, the most for one file: import it in parts",
          max_file_bytes));
    }
    compile();
    sheet_.translated = rows_by_id_.size();
    if (!sheet_.mistakes.empty()) sheet_.yaml.clear();
    return sheet_;
  }

 private:
  void complain(std::size_t row, const std::string& message) {
    sheet_.mistakes.push_back(fmt::format("row {}: {}", row, message));
  }

  void add(std::size_t row, const std::string& id, const std::string& text) {
    if (const auto [first, is_new] = rows_by_id_.try_emplace(id, row); !is_new) {
      return complain(row,
                      fmt::format("the id {} is in row {} too", yaml_string(id), first->second));
    }
    sheet_.yaml += fmt::format("    {}: {}\n", yaml_string(id), yaml_string(text));
    rows_by_line_[++lines_] = row;
  }

  void compile() {
    const std::string name = "(sheet).yaml";
    Sources sources = story_.sources;
    sources.files[name] =
        sheet_.yaml + fmt::format("import: [{}]\n", yaml_string(sources.main_file));
    sources.main_file = name;
    sources.overrides["language"] = language_;
    Loaded loaded = load_scenario(sources);
    std::erase_if(loaded.warnings, [&](const Diagnostic& warning) { return warning.file != name; });
    for (const auto* faults : {&loaded.errors, &loaded.warnings}) {
      for (const Diagnostic& fault : *faults) {
        const std::string message = fault.message + (fault.hint.empty() ? "" : "; " + fault.hint);
        if (fault.file == name && rows_by_line_.contains(fault.line)) {
          complain(rows_by_line_.at(fault.line), message);
        } else {
          sheet_.mistakes.push_back(message);
        }
      }
    }
  }

  const Loaded& story_;
  const std::string& language_;
  ImportedSheet sheet_;
  std::size_t lines_ = 3;  ///< Of the YAML so far.
  std::map<std::string, std::size_t> rows_by_id_;
  std::map<std::size_t, std::size_t> rows_by_line_;
};

}  // namespace

std::string string_sheet(std::span<const StringRow> strings) {
  std::string csv = "\uFEFFid,speaker,occasion,source,text,translation\n";
  for (const StringRow& row : strings) {
    csv += fmt::format("{},{},{},{},{},{}\n", csv_cell(row.id), csv_cell(row.speaker),
                       csv_cell(row.occasion), csv_cell(row.source()), csv_cell(row.text),
                       csv_cell(row.translation));
  }
  return csv;
}

ImportedSheet import_sheet(const Loaded& story, const std::string& language, std::string_view csv) {
  try {
    return SheetReader(story, language).read(read_csv(csv));
  } catch (const std::runtime_error& fault) {
    return {.mistakes = {fault.what()}};
  }
}

}  // namespace troupe
