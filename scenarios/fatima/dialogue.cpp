#include "scenarios/fatima/dialogue.h"

#include <algorithm>
#include <array>

#include <boost/algorithm/string.hpp>
#include <fmt/format.h>

#include "agents/understanding/spelling.h"
#include "scenarios/fatima/deeds.h"
#include "scenarios/loader/phrase_reader.h"

namespace troupe::fatima {
namespace {

constexpr std::array<const char*, 4> field_names{"said_in", "leads_to", "means", "style"};
constexpr std::array<const char*, 4> field_kinds{"state", "state", "line_meaning", "line_style"};

/// The utterances that share all four fields, and so are one act.
struct Line {
  std::string name;
  std::vector<const Source::Utterance*> utterances;
};

std::string field_word(Draft& draft, std::size_t position) {
  return draft.speller.word(field_names[position], field_names[position]);
}

Range& field_range(Draft& draft, std::size_t position) {
  return draft.survey.range(field_kinds[position], field_kinds[position]);
}

std::string key_of_parts(const std::vector<Name>& parts) {
  return Name{Name::Form::compound, "line", 0, parts}.key();
}

std::vector<Line> gather_lines(Draft& draft) {
  std::vector<Line> lines;
  std::map<std::string, std::size_t> positions;
  for (const Source::Utterance& utterance : draft.source.dialogue) {
    draft.attempt(utterance.place, [&] {
      if (!std::ranges::all_of(utterance.fields, &Name::is_ground))
        throw Unconvertible(
            "a line's states, meaning and style can hold no variable, wildcard or SELF");
      const std::string key = key_of_parts(utterance.fields);
      const auto [position, is_new] = positions.try_emplace(key, lines.size());
      std::string wanted;
      for (const Name& each : utterance.fields) wanted += each.written() + " ";
      if (is_new) lines.push_back({draft.speller.name(key, word_from(wanted))});
      lines[position->second].utterances.push_back(&utterance);
    });
  }
  return lines;
}

/// Calls `visit` with each run of words, and the property in `[[ ]]` that follows it, if one does.
template <typename Visit>
void each_piece(std::string_view text, const Visit& visit) {
  for (std::size_t open = text.find("[["); open != std::string_view::npos; open = text.find("[[")) {
    const std::size_t close = text.find("]]", open);
    if (close == std::string_view::npos) break;
    visit(std::string(text.substr(0, open)), text.substr(open + 2, close - open - 2));
    text.remove_prefix(close + 2);
  }
  visit(std::string(text), std::string_view{});
}

std::string without_slots(std::string text) {
  boost::replace_all(text, "{", "{{");
  boost::replace_all(text, "}", "}}");
  return text;
}

std::string slot_for(Draft& draft, std::string_view property) {
  try {
    Query query(draft);
    Operand value = query.evaluate(parse_name(property));
    if (value.literal || value.sort == Sort::truth) value = query.as_name(value);
    if (query.has_loops()) throw Unconvertible("it has several values");
    return "{" + bare(value.text) + "}";
  } catch (const std::runtime_error& fault) {
    draft.remark(fmt::format("[[{}]] is said as it stands: {}", property, fault.what()));
    return without_slots(fmt::format("[[{}]]", property));
  }
}

void write_row(Draft& draft, const Line& line) {
  std::string entry = fmt::format("{}: {{is: {}", scalar(line.name), line_kind(draft));
  for (std::size_t position = 0; position < field_names.size(); ++position) {
    const Name& value = line.utterances[0]->fields[position];
    draft.survey.add(field_range(draft, position), value);
    if (value.form != Name::Form::nil)
      entry +=
          fmt::format(", {}: {}", field_word(draft, position), inner_scalar(draft.spelling(value)));
  }
  draft[Leaf::dialogue].add("extras", entry + "}\n");
}

void write_words(Draft& draft, const Line& line) {
  const std::size_t count = line.utterances.size();
  for (std::size_t index = 0; index < count; ++index) {
    const Source::Utterance& utterance = *line.utterances[index];
    draft.attempt(utterance.place, [&] {
      std::string wording;
      each_piece(utterance.text, [&](const std::string& words, std::string_view property) {
        wording += without_slots(words) + (property.empty() ? "" : slot_for(draft, property));
      });
      std::string when = fmt::format("{} == {}", line_kind(draft), in_expression(line.name));
      if (index + 1 < count) when += fmt::format(" and chance() < {} / {}", index + 1, count);
      const bool is_new_use = draft.is_first(fmt::format("id {}\n{}", utterance.id, wording));
      const bool keeps_id =
          !utterance.id.empty() && (!is_new_use || draft.is_first("id " + utterance.id));
      if (!keeps_id && !utterance.id.empty())
        draft.remark("its UtteranceId is dropped, as other words have it too");
      const std::string rest = field("say", wording) + (keeps_id ? field("id", utterance.id) : "");
      draft[Leaf::dialogue].add("phrases", indented("- " + field("when", when) + indented(rest)),
                                utterance.place);
    });
  }
}

/// Its words as a phrase to be typed, with any words in place of a slot and after many.
std::string example_of(const std::string& text) {
  constexpr std::size_t most_words = max_phrase_pieces / 2;
  std::vector<std::string> pieces;
  each_piece(text, [&](const std::string& run, std::string_view property) {
    std::vector<std::string> words;
    boost::split(words, run, boost::is_any_of("()[]<>|.{} \t\n"));
    std::ranges::copy_if(words, std::back_inserter(pieces),
                         [](const std::string& word) { return !split_words(word).empty(); });
    if (!property.empty()) pieces.emplace_back("...");
  });
  if (pieces.size() > most_words) {
    pieces.resize(most_words);
    pieces.emplace_back("...");
  }
  std::string example = boost::join(pieces, " ");
  return split_words(example).empty() ? "" : example;
}

/// Lines with the same words are one meaning, so that typing them gives whichever is open.
void write_typing(Draft& draft, const std::vector<Line>& lines, const std::string& speak) {
  std::map<std::string, std::vector<std::string>> acts;
  for (const Line& line : lines) {
    for (const Source::Utterance* utterance : line.utterances)
      acts[example_of(utterance->text)].push_back(
          fmt::format("{}({})", speak, in_expression(line.name)));
  }
  for (const Line& line : lines) {
    for (const Source::Utterance* utterance : line.utterances) {
      const std::string example = example_of(utterance->text);
      if (example.empty() || !draft.is_first("example " + example)) continue;
      draft.attempt(utterance->place + ".Utterance", [&] {
        draft[Leaf::typing].add_entry("hears", draft.title(line.name),
                                      field("say", example) + field("do", acts[example]),
                                      draft.place());
      });
    }
  }
}

}  // namespace

void write_dialogue(Draft& draft) {
  const std::vector<Line> lines = gather_lines(draft);
  if (lines.empty()) return;
  Deed& speak = deed_of(draft, parse_name("Speak(*, *, *, *)"));
  speak.is_spoken = true;
  const std::string word = signature_of(draft, speak).word;
  Sheet& sheet = draft[Leaf::dialogue];
  sheet.add("kinds", row(line_kind(draft), {}));
  for (std::size_t position = 0; position < field_names.size(); ++position) {
    sheet.add("facts",
              fmt::format("{}({}): {{type: name, default: {}}}\n", field_word(draft, position),
                          line_kind(draft), inner_scalar(draft.name({}))));
  }
  for (const Line& line : lines) write_row(draft, line);
  for (std::size_t position = 0; position < field_names.size(); ++position)
    draft.kind(field_range(draft, position));
  sheet.add("lines", field(word, words_of_line(draft)));
  sheet.add("phrases",
            fmt::format("{}({}):\n", draft.speller.word("words", "words_of"), line_kind(draft)));
  for (const Line& line : lines) write_words(draft, line);
  write_typing(draft, lines, word);
}

std::string line_kind(Draft& draft) { return draft.speller.word("line", "line"); }

std::string words_of_line(Draft& draft) {
  return fmt::format("{{{}({})}}", draft.speller.word("words", "words_of"), line_kind(draft));
}

Operand field_of_line(Draft& draft, const std::string& line, std::size_t position) {
  return {.text = fmt::format("{}({})", field_word(draft, position), line),
          .range = &field_range(draft, position)};
}

std::string line_for(Query& query, const Name& compound) {
  Draft& draft = query.draft;
  if (draft[Leaf::dialogue].empty())
    throw Unconvertible("it can never apply, as there is no dialogue");
  std::string& line = query.lines[key_of_parts(compound.parts)];
  if (!line.empty() && compound.written().find('*') == std::string::npos) return line;
  line = query.loop(line_kind(draft), line_kind(draft));
  for (std::size_t position = 0; position < field_names.size(); ++position)
    query.match(compound.parts[position], field_of_line(draft, line, position));
  return line;
}

Operand valid_dialogue(Query& query, const Name& property) {
  line_for(query, property);
  return Operand::of(name_of_truth(true));
}

}  // namespace troupe::fatima
