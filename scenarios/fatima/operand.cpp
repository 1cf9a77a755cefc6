#include "scenarios/fatima/operand.h"

#include <algorithm>
#include <cctype>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/core.h>

#include "agents/affect/emotion.h"

namespace troupe::fatima {
namespace {

/// Empty if the name is no emotion's.
std::string emotion_called(const Name& name) {
  std::string word = boost::replace_all_copy(name.key(), "-", "_");
  return std::ranges::count(emotion_natures, word, &EmotionNature::name) > 0 ? word : "";
}

/// Reads a table that everybody knows. `entry` gives its value for a name, or nothing.
template <typename Entry>
Operand look_up(Draft& draft, const Operand& name, const std::string& table, Sort sort,
                const Entry& entry) {
  const std::string word = draft.speller.word("table " + fold_case(table), table);
  Sheet& sheet = draft[Leaf::vocabulary];
  if (draft.is_first("table " + word)) {
    sheet.add("facts", field(word + "(x)", sort == Sort::number ? "number" : "name"));
    for (const Name& ground : std::vector(draft.survey.literals())) {
      if (const std::string value = entry(ground); !value.empty())
        sheet.add(
            "known",
            "- " + scalar(fmt::format("{}({}) = {}", word, draft.name(ground), value)) + "\n");
    }
  }
  const std::string text = fmt::format("{}({})", word, name.text);
  return {
      .text = text, .sort = sort, .guard = "knows(" + text + ")", .is_flat = sort != Sort::number};
}

[[noreturn]] void refuse(const Operand& operand, const char* wanted) {
  throw Unconvertible(fmt::format(
      "it takes {} for {}", operand.literal ? operand.literal->written() : operand.text, wanted));
}

}  // namespace

Operand Operand::of(const Name& ground) {
  const Sort sort = ground.form == Name::Form::number  ? Sort::number
                    : ground.form == Name::Form::truth ? Sort::truth
                                                       : Sort::name;
  return {.sort = sort, .literal = ground};
}

Operand Operand::computed(std::string text, Sort sort, std::string guard) {
  return {.text = std::move(text), .sort = sort, .guard = std::move(guard)};
}

void pour(Draft& draft, const Operand& operand, Range& into) {
  if (operand.literal) return draft.survey.add(into, *operand.literal);
  if (operand.range != nullptr) return pour(*operand.range, into);
  if (operand.sort == Sort::emotion) return pour(emotion_names(draft), into);
  if (operand.sort == Sort::number) into.is_computed = true;
  if (operand.sort != Sort::truth) return;
  for (const bool truth : {true, false}) draft.survey.add(into, name_of_truth(truth));
}

Operand as_number(Draft& draft, const Operand& operand) {
  if (operand.literal && operand.sort == Sort::number)
    return Operand::computed(operand.literal->text);
  if (operand.sort == Sort::number) return operand;
  if (operand.range == nullptr || operand.sort != Sort::name) refuse(operand, "a number");
  operand.range->is_counted = true;
  return look_up(draft, operand, "number_in", Sort::number, [](const Name& ground) {
    return ground.form == Name::Form::number ? ground.text : "";
  });
}

Operand as_truth(Draft& draft, const Operand& operand) {
  if (operand.literal && operand.sort == Sort::truth)
    return Operand::computed(operand.literal->key(), Sort::truth);
  if (operand.sort == Sort::truth) return operand;
  if (operand.literal || operand.sort != Sort::name) refuse(operand, "true or false");
  return Operand::computed(fmt::format("({} == {})", operand.text, draft.name(name_of_truth(true))),
                           Sort::truth, operand.guard);
}

Operand as_emotion(Draft& draft, const Operand& operand) {
  if (operand.sort == Sort::emotion) return operand;
  if (operand.literal && !emotion_called(*operand.literal).empty())
    return Operand::computed(emotion_called(*operand.literal), Sort::emotion);
  if (operand.literal || operand.sort != Sort::name) refuse(operand, "an emotion");
  return look_up(draft, operand, "emotion_in", Sort::emotion, emotion_called);
}

Range& emotion_names(Draft& draft) {
  Range& names = draft.survey.range("emotions", "emotion_name");
  for (const EmotionNature& nature : emotion_natures) {
    std::string text = boost::replace_all_copy(std::string(nature.name), "_", "-");
    for (const std::size_t initial : {std::size_t{0}, text.find('-') + 1})
      text[initial] = static_cast<char>(std::toupper(text[initial]));
    draft.survey.add(names, parse_name(text));
  }
  return names;
}

Operand part_of(Draft& draft, const Operand& whole, const Name& pattern, std::size_t position) {
  const std::string table =
      pattern.parts.size() == 1
          ? pattern.text + "_of"
          : fmt::format("{}_{}_of_{}", pattern.text, position + 1, pattern.parts.size());
  Operand part = look_up(draft, whole, table, Sort::name, [&](const Name& ground) {
    return ground.shape() == pattern.shape() ? draft.name(ground.parts[position]) : "";
  });
  part.range = &draft.survey.parts_of(pattern, position);
  return part;
}

std::string bare(const std::string& text) {
  int depth = 0;
  for (std::size_t index = 0; index + 1 < text.size(); ++index) {
    depth += (text[index] == '(' ? 1 : 0) - (text[index] == ')' ? 1 : 0);
    if (depth == 0) return text;
  }
  return depth == 0 ? text : text.substr(1, text.size() - 2);
}

}  // namespace troupe::fatima
