// A value in one of the toolkit's JSON files, which complains by its place if it is not as wanted.
#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "scenarios/fatima/source.h"

namespace troupe::fatima {

/// Whatever is missing or null reads as empty, unless it is `required`. Mistakes throw.
class Item {
 public:
  Item(const nlohmann::json& value, std::string file, std::vector<Note>& notes)
      : value_(&value), file_(std::move(file)), notes_(&notes) {}

  [[nodiscard]] std::string place() const;
  [[noreturn]] void fail(std::string_view message) const;
  void leave_out(std::string reason) const;

  [[nodiscard]] bool is_null() const;
  [[nodiscard]] bool is_list() const;
  [[nodiscard]] bool has(const std::string& key) const;
  [[nodiscard]] Item operator[](const std::string& key) const;
  [[nodiscard]] Item required(const std::string& key) const;

  /// Leaves out its other keys, with a note for each.
  void expect_only(std::initializer_list<std::string_view> keys) const;

  [[nodiscard]] std::vector<Item> items() const;
  [[nodiscard]] std::vector<std::pair<std::string, Item>> members() const;

  [[nodiscard]] std::string text() const;
  [[nodiscard]] double number(double otherwise = 0) const;
  [[nodiscard]] Name name() const { return name_in(is_null() ? "-" : text()); }
  [[nodiscard]] Name name_in(const std::string& text) const;
  [[nodiscard]] Name symbol() const;
  [[nodiscard]] EventPattern event() const;
  [[nodiscard]] Conditions conditions() const;

 private:
  [[nodiscard]] Item below(const nlohmann::json& value, const std::string& step) const;
  void expect_object() const;

  const nlohmann::json* value_;
  std::string file_;
  std::string path_;
  std::vector<Note>* notes_;
};

}  // namespace troupe::fatima
