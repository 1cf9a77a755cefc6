#include "scenarios/fatima/item.h"

#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "scenarios/fatima/sheet.h"
#include "scenarios/loader/encoding.h"

namespace troupe::fatima {
namespace {

constexpr std::size_t longest_list = 5000;
constexpr std::size_t most_comparisons = 100;

/// Enough of it to be recognised.
std::string excerpt_of(const std::string& text) {
  constexpr std::size_t most_bytes = 200;
  return text.size() > most_bytes ? "this" : yaml_string(text);
}

}  // namespace

std::string Item::place() const { return path_.empty() ? file_ : file_ + ": " + path_; }

void Item::fail(std::string_view message) const {
  throw std::runtime_error(fmt::format("{}: {}", place(), message));
}

void Item::leave_out(std::string reason) const { notes_->push_back({place(), std::move(reason)}); }

bool Item::is_null() const { return value_->is_null(); }
bool Item::is_list() const { return value_->is_array(); }
bool Item::has(const std::string& key) const { return value_->contains(key); }

Item Item::below(const nlohmann::json& value, const std::string& step) const {
  Item inner = *this;
  inner.value_ = &value;
  inner.path_ += (path_.empty() || step.starts_with('[') ? "" : ".") + step;
  return inner;
}

void Item::expect_object() const {
  if (!is_null() && !value_->is_object())
    fail(fmt::format("expected an object, but found {}", value_->type_name()));
}

Item Item::operator[](const std::string& key) const {
  static const nlohmann::json missing;
  expect_object();
  return below(has(key) ? value_->at(key) : missing, key);
}

Item Item::required(const std::string& key) const {
  expect_object();
  if (!has(key))
    fail(fmt::format("\"{}\" is missing, so this is another version of the toolkit's format", key));
  return (*this)[key];
}

void Item::expect_only(std::initializer_list<std::string_view> keys) const {
  for (const auto& [key, value] : members()) {
    if (key != "classId" && std::ranges::count(keys, key) == 0 && !value.is_null())
      value.leave_out("the importer does not know this key");
  }
}

std::vector<Item> Item::items() const {
  if (!is_null() && !is_list())
    fail(fmt::format("expected an array, but found {}", value_->type_name()));
  if (value_->size() > longest_list) fail(fmt::format("it has over {} items", longest_list));
  std::vector<Item> all;
  all.reserve(value_->size());
  for (const nlohmann::json& each : *value_)
    all.push_back(below(each, fmt::format("[{}]", all.size())));
  return all;
}

std::vector<std::pair<std::string, Item>> Item::members() const {
  expect_object();
  if (value_->size() > longest_list) fail(fmt::format("it has over {} keys", longest_list));
  std::vector<std::pair<std::string, Item>> all;
  for (const auto& each : value_->items())
    all.emplace_back(each.key(), below(each.value(), on_one_line(each.key())));
  return all;
}

std::string Item::text() const {
  if (value_->is_structured())
    fail(fmt::format("expected text, but found {}", value_->type_name()));
  if (value_->is_string()) return value_->get<std::string>();
  return is_null() ? "" : value_->dump();
}

double Item::number(double otherwise) const {
  if (is_null()) return otherwise;
  const Name given = name();
  if (given.form != Name::Form::number) fail(excerpt_of(text()) + " is not a number");
  return given.number;
}

Name Item::name_in(const std::string& text) const {
  try {
    return parse_name(text);
  } catch (const Malformed& fault) {
    fail(fmt::format("{} is a malformed name: {}", excerpt_of(text), fault.what()));
  }
}

Name Item::symbol() const {
  Name given = name();
  if (given.form != Name::Form::symbol && given.form != Name::Form::number)
    fail(excerpt_of(text()) + " is a malformed name: it must be one plain word here");
  return given;
}

EventPattern Item::event() const {
  constexpr std::size_t arguments = 4;
  const Name given = name();
  if (given.form == Name::Form::wildcard) return {given, given, given, given};
  if (!given.is("event") || given.parts.size() != arguments)
    fail(excerpt_of(text()) +
         " is a malformed name: an event is Event(type, subject, action, target)");
  return {given.parts[0], given.parts[1], given.parts[2], given.parts[3]};
}

Conditions Item::conditions() const {
  expect_only({"Set", "Quantifier"});
  const Item quantifier = (*this)["Quantifier"];
  Conditions all{.is_universal = quantifier.name().is("universal")};
  if (!all.is_universal && !quantifier.is_null() && !quantifier.name().is("existential"))
    quantifier.fail("expected Existential or Universal");
  for (const Item& each : (*this)["Set"].items()) {
    try {
      all.set.push_back(parse_comparison(each.text()));
    } catch (const Malformed& fault) {
      each.fail(
          fmt::format("{} is a malformed condition: {}", excerpt_of(each.text()), fault.what()));
    }
  }
  if (all.set.size() > most_comparisons)
    fail(fmt::format("it has over {} conditions", most_comparisons));
  return all;
}

}  // namespace troupe::fatima
