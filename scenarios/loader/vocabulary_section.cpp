// Declares traits, relations, facts and definitions, and compiles their defaults and bodies.
#include <algorithm>

#include "scenarios/loader/compiler.h"
#include "scenarios/loader/sections.h"

namespace troupe {
namespace {

constexpr std::size_t max_definition_parameters = 6;

Type read_type(Lexicon& lexicon, const Node& node) {
  static const std::vector<std::string> names{"boolean", "number", "name"};
  return static_cast<Type>(lexicon.reader.choice(node, "type", names).value_or(0));
}

void read_range(Lexicon& lexicon, const Node& range, Predicate& predicate) {
  if (predicate.type != Type::number) {
    return lexicon.reader.error(range, "only a number has a range", "add \"type: number\"");
  }
  if (range.shape != Node::Shape::list || range.items.size() != 2) {
    return lexicon.reader.error(range, "a range is two numbers", "write it like [-3, 3]");
  }
  predicate.lowest = lexicon.reader.any_number(range.items[0]);
  predicate.highest =
      lexicon.reader.number(range.items[1], predicate.lowest, Reader::largest_number);
  predicate.fallback = Expression::of(std::clamp(0.0, predicate.lowest, predicate.highest));
}

/// The predicate is the next to be declared.
void take_as_liking(Lexicon& lexicon, const Node& node, const Predicate& predicate,
                    bool has_range) {
  Rules& rules = lexicon.scenario.rules;
  if (rules.liking) {
    lexicon.reader.error(node, "another relation is liking already", "emotions move only one");
  }
  rules.liking = {static_cast<std::uint32_t>(rules.vocabulary.predicates.size()),
                  has_range ? (predicate.highest - predicate.lowest) / (2 * full_scale) : 1};
}

void take_as_rank(Lexicon& lexicon, const Node& node, bool is_a_bounded_trait) {
  Rules& rules = lexicon.scenario.rules;
  if (rules.rank)
    lexicon.reader.error(node, "another trait is rank already", "a story has only one");
  if (!is_a_bounded_trait) {
    lexicon.reader.error(node, "rank is a trait with a range",
                         "write it like {range: [0, 3], is_rank: true}");
  }
  rules.rank = static_cast<std::uint32_t>(rules.vocabulary.predicates.size());
}

/// `value` is a type, or a map with a type, a range and a default.
void declare_predicate(Lexicon& lexicon, const Entry& entry, const Signature& signature,
                       Predicate predicate) {
  Word* word = lexicon.declare(*entry.key, signature.name, Word::Sort::fact);
  if (word == nullptr) return;
  const Node& value = *entry.value;
  const Fields fields =
      value.shape == Node::Shape::text ? Fields(value)
      : predicate.is_relation
          ? lexicon.reader.fields(value, {"type", "range", "default", "is_liking"})
          : lexicon.reader.fields(value, {"type", "range", "default", "is_rank"});
  if (fields["range"] != nullptr) predicate.type = Type::number;
  if (const Node* type = value.shape == Node::Shape::text ? &value : fields["type"]) {
    predicate.type = read_type(lexicon, *type);
    if (predicate.is_relation && predicate.type != Type::number) {
      lexicon.reader.error(*type, "a relation is always a number", "declare it under facts");
    }
  }
  if (const Node* range = fields["range"]) read_range(lexicon, *range, predicate);
  if (const Node* node = fields["is_liking"]; node != nullptr && lexicon.reader.boolean(*node)) {
    take_as_liking(lexicon, *node, predicate, fields["range"] != nullptr);
  }
  if (const Node* node = fields["is_rank"]; node != nullptr && lexicon.reader.boolean(*node)) {
    take_as_rank(lexicon, *node, signature.parameters.size() == 1 && fields["range"] != nullptr);
  }
  predicate.name = lexicon.directory.intern(signature.name);
  predicate.arity = signature.parameters.size();

  std::vector<Predicate>& predicates = lexicon.scenario.rules.vocabulary.predicates;
  word->parameters = signature.parameters;
  word->body = fields["default"];
  word->meaning = {Operation::fact, predicate.type, false,
                   static_cast<std::uint32_t>(predicates.size())};
  predicates.push_back(std::move(predicate));
}

}  // namespace

void declare_vocabulary(Lexicon& lexicon, const Outline& outline) {
  for (const Entry& entry : outline.entries("traits")) {
    if (const auto head = lexicon.signature(*entry.key, 0)) {
      declare_predicate(lexicon, entry, {head->name, {"who"}}, {.type = Type::number});
    }
  }
  for (const Entry& entry : outline.entries("relations")) {
    if (const auto head = lexicon.signature(*entry.key, 0)) {
      declare_predicate(lexicon, entry, {head->name, {"who", "other"}},
                        {.type = Type::number, .is_relation = true});
    }
  }
  for (const Entry& entry : outline.entries("facts")) {
    if (const auto head = lexicon.signature(*entry.key, max_fact_arguments)) {
      declare_predicate(lexicon, entry, *head, {.type = Type::truth});
    }
  }
  for (const Entry& entry : outline.entries("definitions")) {
    const auto head = lexicon.signature(*entry.key, max_definition_parameters);
    if (Word* word =
            head ? lexicon.declare(*entry.key, head->name, Word::Sort::definition) : nullptr) {
      word->parameters = head->parameters;
      word->body = entry.value;
    }
  }
  for (auto& [text, word] : lexicon.words) Compiler::check(lexicon, text, word);
}

}  // namespace troupe
