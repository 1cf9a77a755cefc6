// The part of a query that matches patterns and compares values.

#include <algorithm>

#include <fmt/core.h>

#include "scenarios/fatima/properties.h"
#include "scenarios/fatima/query.h"

namespace troupe::fatima {
namespace {

bool is_so(double left, const std::string& sign, double right) {
  if (sign == "!=") return left != right;
  return left == right ? sign.ends_with('=') : sign[0] == (left < right ? '<' : '>');
}

std::string mirrored(std::string sign) {
  if (sign[0] == '<' || sign[0] == '>') sign[0] = sign[0] == '<' ? '>' : '<';
  return sign;
}

[[noreturn]] void never(const std::string& left, const std::string& sign,
                        const std::string& right) {
  throw Unconvertible(fmt::format("it can never apply, as it needs {} {} {}", left, sign, right));
}

}  // namespace

void Query::compare(const Comparison& comparison) {
  const auto& [left, sign, right] = comparison;
  if (sign == "=" && is_free(left) && !is_free(right)) return compare({right, sign, left});
  if (left.is_ground() && left.parts.empty() && right.form == Name::Form::compound)
    return compare({right, mirrored(sign), left});

  // Some properties search for something, and a comparison with them only asks if it is there.
  if (const std::optional<Search> search = search_for(left); search && right.form == search->form) {
    const bool if_found = is_so(search->least, sign, right.number);
    if (if_found == is_so(search->most, sign, right.number) &&
        if_found != is_so(search->none, sign, right.number)) {
      if (if_found) return search->find(*this, left);
      Query absent = inner();
      search->find(absent, left);
      const std::vector<std::string> found = absent.conditions();
      const bool is_one_call = found.size() == 1 && found[0].ends_with(')');
      return test(fmt::format(fmt::runtime(is_one_call ? "not {}" : "not ({})"), all_of(found)));
    }
  }
  const Operand value = evaluate(left);
  if (sign == "=" && is_free(right)) return bind(right, value);
  relate(value, sign, evaluate(right));
}

void Query::match(const Name& pattern, const Operand& value) {
  if (is_free(pattern)) return bind(pattern, value);
  if (pattern.form != Name::Form::compound || pattern.is_ground()) {
    relate(value, "=", product(pattern));
    if (hides_own_name && pattern.is_ground() &&
        draft.survey.cast().members.contains(draft.survey.literal(pattern)))
      test(fmt::format("{} != {}", self.text, draft.name(pattern)));
    return;
  }
  if (value.sort != Sort::name || (value.literal && value.literal->shape() != pattern.shape()))
    never(value.literal ? value.literal->written() : value.text, "=", pattern.written());
  for (std::size_t position = 0; position < pattern.parts.size(); ++position) {
    match(pattern.parts[position], value.literal ? Operand::of(value.literal->parts[position])
                                                 : part_of(draft, value, pattern, position));
  }
}

void Query::relate(Operand left, const std::string& sign, Operand right) {
  const bool is_equality = sign == "=" || sign == "!=";
  if (left.literal && right.literal) {
    const bool are_numbers = left.sort == Sort::number && right.sort == Sort::number;
    if (are_numbers ? is_so(left.literal->number, sign, right.literal->number)
                    : is_equality && (left.literal->key() == right.literal->key()) == (sign == "="))
      return;
    never(left.literal->written(), sign, right.literal->written());
  }
  if (left.literal) return relate(std::move(right), mirrored(sign), std::move(left));
  // The game may set or report what a rule looks for, though no other rule makes it.
  if (right.literal && left.range != nullptr && !left.range->label.empty())
    pour(draft, right, *left.range);
  if (is_equality) return equate(left, sign == "=", right);
  const Operand number = as_number(draft, left);
  const Operand bound = as_number(draft, right);
  // An unknown number reads as 0, so a test that 0 fails needs no other.
  if (!right.literal || number.range == nullptr || is_so(0, sign, right.literal->number))
    test(number.guard);
  test(fmt::format("{} {} {}", number.text, sign, use(bound)));
}

void Query::equate(const Operand& left, bool is_equal, const Operand& right) {
  if (left.sort == Sort::truth && right.literal && right.sort == Sort::truth) {
    if (is_equal == (right.literal->number != 0)) return test(left.text);
    return test("not " + use(left));
  }
  const auto either_is = [&](Sort sort) {
    return left.sort == sort || (right.sort == sort && !right.literal);
  };
  const auto convert = [&](const Operand& operand) {
    if (either_is(Sort::emotion)) return as_emotion(draft, operand);
    if (either_is(Sort::number)) return as_number(draft, operand);
    return left.sort == Sort::truth && right.sort == Sort::truth ? operand : as_name(operand);
  };
  const Operand one = convert(left);
  const Operand other = convert(right);
  const bool zero_fails = right.literal && one.sort == Sort::number && one.range != nullptr &&
                          is_equal != (right.literal->number == 0);
  if (!zero_fails && (!is_equal || !one.is_flat)) test(one.guard);
  if (!is_equal || !other.is_flat || one.is_flat) test(other.guard);
  if (is_equal && one.text == other.text) return test(one.guard);
  test(fmt::format("{} {} {}", one.text, is_equal ? "==" : "!=", other.text));
}

}  // namespace troupe::fatima
