// Reads the forms and genders of names, in the story's own language and in a translation.
#pragma once

#include <set>
#include <string>

#include "scenarios/loader/lexicon.h"
#include "scenarios/loader/string_table.h"

namespace troupe {

class NounReader {
 public:
  NounReader(Lexicon& lexicon, const Outline& outline, StringTable& strings);

  /// Notes that a wording asks for the form, and reports it if no name has such a form.
  void use(const Node& form);

  /// Adds rows for the names, and for the forms that wordings ask for.
  void add_rows();

 private:
  void read(const Entry& entry, Symbol name);
  void translate();

  Lexicon& lexicon_;
  StringTable& strings_;
  Nouns& own_;  ///< As the author has them.
  std::set<std::string> forms_;
  std::set<std::string> used_;
};

}  // namespace troupe
