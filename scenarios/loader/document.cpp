#include "scenarios/loader/document.h"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/core.h>
#include <yaml.h>

#include "scenarios/loader/encoding.h"

namespace troupe {
namespace {

constexpr std::size_t max_depth = 32;
/// Aliases count each time that they are used, so that a small file cannot expand without end.
constexpr std::size_t max_expanded_bytes = std::size_t{32} << 20U;

struct Malformed {
  Location where;
  std::string message;
  std::string hint;
};

Malformed unclosed_quote(const Location& where) {
  return {where, "this quote is never closed", "close it on the line where the text ends"};
}

std::string text_of(const yaml_char_t* text) { return reinterpret_cast<const char*>(text); }

/// YAML reads `{weight: 0,8}` as a weight of 0, and a key 8 with no value.
bool follows_decimal_comma(const Node& before, const Node& key, const Node& value) {
  const auto is_digit = [](char byte) { return byte >= '0' && byte <= '9'; };
  const auto width = static_cast<std::size_t>(std::ranges::count_if(before.text, starts_character));
  return value.shape == Node::Shape::empty && !key.text.empty() && is_digit(key.text.front()) &&
         !before.text.empty() && is_digit(before.text.back()) &&
         key.where.line == before.where.line && key.where.column == before.where.column + width + 1;
}

class DocumentReader {
 public:
  DocumentReader(const SourceFile& file, Diagnostics& diagnostics)
      : file_(file), diagnostics_(diagnostics) {
    yaml_parser_initialize(&parser_);
    yaml_parser_set_input_string(&parser_, reinterpret_cast<const yaml_char_t*>(file.bytes.data()),
                                 file.bytes.size());
  }
  DocumentReader(const DocumentReader&) = delete;
  DocumentReader& operator=(const DocumentReader&) = delete;
  ~DocumentReader() {
    yaml_event_delete(&event_);
    yaml_parser_delete(&parser_);
  }

  Node read() {
    next();  // The start of the stream.
    if (next() == YAML_STREAM_END_EVENT) return {.where = {&file_}};
    next();
    Node root = node(0);
    next();  // The end of the document.
    while (next() != YAML_STREAM_END_EVENT) {
      const Location start = at(event_.start_mark);
      next();
      if (node(0).shape != Node::Shape::empty) {
        throw Malformed{start, "a second document starts here",
                        "remove the ---, or move the rest to a file of its own and import that"};
      }
      next();
    }
    return root;
  }

 private:
  struct Anchored {
    Node node;
    std::size_t bytes = 0;
    std::size_t height = 0;
  };

  [[nodiscard]] Location at(const yaml_mark_t& mark) const {
    return {&file_, mark.line + 1, mark.column + 1};
  }

  yaml_event_type_t next() {
    yaml_event_delete(&event_);
    if (yaml_parser_parse(&parser_, &event_) == 0) throw explain_failure();
    return event_.type;
  }

  [[nodiscard]] Malformed explain_failure() const {
    const std::string problem = parser_.problem != nullptr ? parser_.problem : "not YAML";
    if (parser_.error == YAML_READER_ERROR) {
      const auto before = std::string_view(file_.bytes).substr(0, parser_.problem_offset);
      const auto line = static_cast<std::size_t>(std::ranges::count(before, '\n')) + 1;
      return {{&file_, line, before.size() - (before.rfind('\n') + 1) + 1},
              "this is not readable text: " + problem,
              "save the file as UTF-8"};
    }
    // A quote that is left open runs on to the next one, and only what follows makes no sense.
    if (long_quote_) return unclosed_quote(*long_quote_);
    const std::string_view context = parser_.context != nullptr ? parser_.context : "";
    if (context == "while scanning a quoted scalar") {
      return unclosed_quote(at(parser_.context_mark));
    }

    const Location where = at(parser_.problem_mark);
    const std::string_view line = file_.line(where.line);
    if (line.substr(0, line.find_first_not_of(" \t")).find('\t') != std::string_view::npos) {
      return {where, "this line is indented with a tab", "YAML needs spaces"};
    }
    if (line.find("\u00A0") != std::string_view::npos ||
        file_.line(where.line - 1).find("\u00A0") != std::string_view::npos) {
      return {where, problem,
              "there is a non-breaking space on this line or the one before: retype it"};
    }
    if (line.starts_with("```")) return {where, problem, "remove the Markdown fence"};
    if (context.starts_with("while parsing a flow")) {
      return {where, problem,
              fmt::format("close the bracket from line {}, or put this text in quotes",
                          parser_.context_mark.line + 1)};
    }
    return {where, problem,
            R"(check the indentation, and quote text that holds ": " or starts with { or [)"};
  }

  void spend(std::size_t bytes, std::size_t depth) {
    expanded_bytes_ += bytes;
    deepest_ = std::max(deepest_, depth);
    if (depth > max_depth) {
      throw Malformed{at(event_.start_mark), fmt::format("nested more than {} deep", max_depth),
                      "flatten it"};
    }
    if (expanded_bytes_ > max_expanded_bytes) {
      throw Malformed{at(event_.start_mark), "the file is too large once its aliases are expanded",
                      "use fewer aliases, or split the file"};
    }
  }

  Node node(std::size_t depth) {
    if (event_.type == YAML_ALIAS_EVENT) return alias(depth);
    const yaml_char_t* anchor = event_.type == YAML_SCALAR_EVENT ? event_.data.scalar.anchor
                                : event_.type == YAML_SEQUENCE_START_EVENT
                                    ? event_.data.sequence_start.anchor
                                    : event_.data.mapping_start.anchor;
    const std::string name = anchor != nullptr ? text_of(anchor) : "";
    const std::size_t bytes_before = expanded_bytes_;
    const std::size_t deepest_before = std::exchange(deepest_, depth);
    spend(sizeof(Node), depth);
    Node result = event_.type == YAML_SCALAR_EVENT           ? scalar()
                  : event_.type == YAML_SEQUENCE_START_EVENT ? list(depth)
                                                             : map(depth);
    if (!name.empty()) anchors_[name] = {result, expanded_bytes_ - bytes_before, deepest_ - depth};
    deepest_ = std::max(deepest_, deepest_before);
    return result;
  }

  Node alias(std::size_t depth) {
    const std::string name = text_of(event_.data.alias.anchor);
    const auto anchored = anchors_.find(name);
    if (anchored == anchors_.end()) {
      throw Malformed{at(event_.start_mark),
                      fmt::format("no finished anchor is called \"{}\"", name),
                      "put text that starts with * in quotes"};
    }
    spend(anchored->second.bytes, depth + anchored->second.height);
    return anchored->second.node;
  }

  Node scalar() {
    const auto& data = event_.data.scalar;
    Node result{Node::Shape::text, Node::Style::plain, at(event_.start_mark),
                std::string(data.value, data.value + data.length)};
    spend(data.length, 0);
    long_quote_.reset();
    if (data.tag != nullptr) {
      diagnostics_.error(result.where, "YAML reads a leading ! as a tag, and would drop it",
                         "write \"not\" in a condition, or put the text in quotes");
    }
    if (data.style == YAML_PLAIN_SCALAR_STYLE) {
      if (result.text.empty() || result.text == "~") result.shape = Node::Shape::empty;
    } else if (data.style == YAML_LITERAL_SCALAR_STYLE || data.style == YAML_FOLDED_SCALAR_STYLE) {
      result.style = Node::Style::block;
    } else {
      result.style = Node::Style::quoted;
      if (event_.end_mark.line > event_.start_mark.line) check_long_quote(result.where);
    }
    return result;
  }

  /// Two open quotes can close each other. The text between them gives that away, by ending on a
  /// line that is indented no further than the one on which it began.
  void check_long_quote(const Location& start) {
    long_quote_ = start;
    const std::size_t first = file_.line(start.line).find_first_not_of(' ');
    const std::size_t last = file_.line(event_.end_mark.line + 1).find_first_not_of(' ');
    if (last <= first && first + 1 < start.column) throw unclosed_quote(start);
  }

  Node list(std::size_t depth) {
    Node result{.shape = Node::Shape::list, .where = at(event_.start_mark)};
    while (next() != YAML_SEQUENCE_END_EVENT) result.items.push_back(node(depth + 1));
    return result;
  }

  Node map(std::size_t depth) {
    Node result{.shape = Node::Shape::map, .where = at(event_.start_mark)};
    std::map<std::string, std::size_t> first_lines;
    while (next() != YAML_MAPPING_END_EVENT) {
      Node key = node(depth + 1);
      next();
      Node value = node(depth + 1);
      if (value.shape == Node::Shape::empty) value.where = key.where;
      if (!result.items.empty() && follows_decimal_comma(result.items.back(), key, value)) {
        diagnostics_.error(
            result.items.back().where,
            fmt::format("\"{},{}\" is not a number", result.items.back().text, key.text),
            "write a decimal point, not a comma");
      } else if (key.shape != Node::Shape::text) {
        diagnostics_.error(key.where, "a key must be text", "quote text that starts with { or [");
      } else if (const auto [first, is_new] = first_lines.emplace(key.text, key.where.line);
                 !is_new) {
        diagnostics_.error(key.where, fmt::format("the key \"{}\" is repeated", key.text),
                           fmt::format("it is first given on line {}", first->second));
      } else {
        result.keys.push_back(std::move(key));
        result.items.push_back(std::move(value));
      }
    }
    return result;
  }

  const SourceFile& file_;
  Diagnostics& diagnostics_;
  yaml_parser_t parser_{};
  yaml_event_t event_{};
  std::map<std::string, Anchored> anchors_;
  std::size_t expanded_bytes_ = 0;
  std::size_t deepest_ = 0;
  std::optional<Location> long_quote_;  ///< Set while the last scalar read is a multi-line quote.
};

bool is_visible(char byte) { return starts_character(byte) && byte != ' ' && byte != '\n'; }

}  // namespace

Location Node::locate(std::size_t offset) const {
  if (where.file == nullptr || offset == 0) return where;
  // Folding changes only the spaces, so count the other characters.
  auto to_skip = std::ranges::count_if(std::string_view(text).substr(0, offset), is_visible);
  const bool at_end = offset >= text.find_last_not_of(" \n") + 1;
  if (at_end) --to_skip;
  Location from = where;
  if (style == Style::quoted) ++from.column;
  if (style == Style::block) from = {where.file, where.line + 1, 1};
  for (const std::size_t last = from.line + text.size(); from.line <= last; ++from.line) {
    std::size_t column = 0;
    const std::string_view line = where.file->line(from.line);
    if (line.empty() && from.line == where.line) break;
    for (const char byte : line) {
      if (starts_character(byte)) ++column;
      if (column >= from.column && is_visible(byte) && to_skip-- == 0) {
        return {where.file, from.line, column + (at_end ? 1 : 0)};
      }
    }
    from.column = 1;
  }
  const auto characters = std::ranges::count_if(text.substr(0, offset), starts_character);
  return {where.file, where.line, where.column + static_cast<std::size_t>(characters)};
}

std::optional<Node> parse_document(const SourceFile& file, Diagnostics& diagnostics) {
  try {
    return DocumentReader(file, diagnostics).read();
  } catch (const Malformed& malformed) {
    diagnostics.error(malformed.where, malformed.message, malformed.hint);
    return std::nullopt;
  }
}

}  // namespace troupe
