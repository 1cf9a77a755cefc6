#include "server/cli/settings_file.h"

#include <algorithm>

#include <fmt/core.h>

#include "scenarios/loader/document.h"
#include "server/cli/commands.h"
#include "server/files/text_file.h"

namespace troupe {
namespace {

std::vector<std::string> values_in(const Node& node) {
  std::vector<std::string> values;
  for (const Node& item :
       node.shape == Node::Shape::list ? std::span(node.items) : std::span(&node, 1)) {
    if (item.shape != Node::Shape::text) throw std::runtime_error("expected a value");
    values.push_back(item.text);
  }
  return values;
}

void read_settings(const Node& root, std::span<const std::string> names, const TakeSetting& take,
                   Diagnostics& diagnostics) {
  if (root.shape == Node::Shape::empty) return;
  if (root.shape != Node::Shape::map) {
    return diagnostics.error(root.where, "expected settings in YAML, such as \"db: troupe.db\"");
  }
  for (std::size_t index = 0; index < root.keys.size(); ++index) {
    const Node& key = root.keys[index];
    const auto name = std::ranges::find(names, key.text);
    if (name == names.end()) {
      diagnostics.error(key.where,
                        fmt::format("there is no setting \"{}\"; {}", key.text,
                                    suggest(key.text, names, "see \"troupe serve --help\"")));
      continue;
    }
    try {
      take(static_cast<std::size_t>(name - names.begin()), values_in(root.items[index]));
    } catch (const std::runtime_error& mistake) {
      diagnostics.error(key.where, mistake.what());
    }
  }
}

}  // namespace

void read_settings_file(const std::string& path, std::span<const std::string> names,
                        const TakeSetting& take) {
  const SourceFile file{path, read_text_file(path)};
  Diagnostics diagnostics;
  if (const std::optional<Node> root = parse_document(file, diagnostics))
    read_settings(*root, names, take, diagnostics);
  std::string report;
  for (Diagnostic error : diagnostics.sorted()) {
    error.excerpt.clear();
    report += error.render();
  }
  if (!report.empty()) throw CommandFailed(CommandFailed::wrong_call, report);
}

}  // namespace troupe
