#include "scenarios/loader/tests_file.h"

#include <fmt/core.h>

#include "scenarios/loader/sections.h"
#include "scenarios/loader/test_reader.h"

namespace troupe {
namespace {

constexpr std::size_t most_tests = 1000;

std::string tests_file_of(const Origin& origin) {
  if (origin.main_file == main_file_name) return "tests.yaml";
  return std::filesystem::path(origin.main_file).stem().string() + ".tests.yaml";
}

void add_overrides(Reader& reader, const Node& map, const std::string& prefix,
                   Overrides& overrides) {
  for (const auto& [key, value] : reader.pairs(&map)) {
    const std::string path = prefix + key.text;
    if (value.shape == Node::Shape::map) {
      add_overrides(reader, value, path + ".", overrides);
    } else if (reader.is_text(value)) {
      overrides[path] = value.text;
    }
  }
}

/// Compiles the tests at these positions, which all have the same settings.
void load_group(const Origin& origin, const Overrides& overrides, const Node& document,
                std::span<const std::size_t> positions, std::map<std::size_t, StoryTest>& tests,
                std::vector<Diagnostic>& errors) {
  const Loaded loaded = load_scenario(origin, overrides, [&](Lexicon& lexicon) {
    for (const std::size_t position : positions)
      tests[position] = read_test(lexicon, document.keys[position], document.items[position]);
  });
  for (const std::size_t position : positions) {
    tests[position].scenario = loaded.scenario;
    tests[position].sources = loaded.sources;
  }
  const Node* settings = Fields(document.items[positions.front()])["set"];
  for (Diagnostic error : loaded.errors) {
    if (error.file.empty() && settings != nullptr)
      error = Diagnostic::at(settings->where, error.message, error.hint);
    add_unless_repeated(error, errors);
  }
}

std::optional<Node> read_tests_document(SourceFile& file, Diagnostics& diagnostics) {
  if (file.bytes.size() > max_file_bytes) {
    diagnostics.error({&file}, fmt::format("the file is over {} bytes", max_file_bytes));
    return std::nullopt;
  }
  file.decode();
  std::optional<Node> document = parse_document(file, diagnostics);
  if (!document || !Reader(diagnostics).is_map(*document)) return std::nullopt;
  if (document->keys.size() <= most_tests) return document;
  diagnostics.error({&file}, fmt::format("there are over {} tests", most_tests));
  return std::nullopt;
}

}  // namespace

LoadedTests load_tests(const Origin& origin, const Overrides& overrides,
                       const std::function<bool(const std::string&)>& is_wanted) {
  const std::string name = tests_file_of(origin);
  LoadedTests loaded{(std::filesystem::path(origin.folder) / name).generic_string()};
  std::optional<std::string> bytes = origin.read(name);
  if (!bytes) return loaded;
  loaded.exists = true;

  SourceFile file{loaded.file, std::move(*bytes)};
  Diagnostics diagnostics;
  Reader reader(diagnostics);
  const Node document = read_tests_document(file, diagnostics).value_or(Node{});
  std::map<Overrides, std::vector<std::size_t>> groups;
  for (std::size_t position = 0; position < document.keys.size(); ++position) {
    loaded.names.push_back(document.keys[position].text);
    if (is_wanted && !is_wanted(loaded.names.back())) continue;
    Overrides its_own = overrides;
    if (const Node* settings = Fields(document.items[position])["set"])
      add_overrides(reader, *settings, "", its_own);
    groups[its_own].push_back(position);
  }
  loaded.errors = diagnostics.sorted();

  std::map<std::size_t, StoryTest> tests;
  for (const auto& [settings, positions] : groups)
    load_group(origin, settings, document, positions, tests, loaded.errors);
  for (auto& [position, test] : tests) loaded.tests.push_back(std::move(test));
  std::ranges::stable_sort(
      loaded.errors, {}, [](const Diagnostic& error) { return std::tie(error.file, error.line); });
  return loaded;
}

}  // namespace troupe
