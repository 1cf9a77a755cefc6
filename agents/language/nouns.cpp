#include "agents/language/nouns.h"

#include <algorithm>

#include "agents/language/typography.h"

namespace troupe {
namespace {

bool starts_with_any(std::string_view text, std::initializer_list<std::string_view> starts) {
  return std::ranges::any_of(starts,
                             [&](std::string_view start) { return text.starts_with(start); });
}

bool ends_with_any(std::string_view text, std::initializer_list<std::string_view> ends) {
  return std::ranges::any_of(ends, [&](std::string_view end) { return text.ends_with(end); });
}

bool starts_with_a_vowel_sound(std::string_view noun) {
  if (starts_with_any(noun, {"hour", "honest", "honour", "honor", "heir", "unin", "unim"}))
    return true;
  if (starts_with_any(noun,
                      {"eu", "ewe", "one ", "one-", "uku", "uni", "use", "usu", "ute", "uti"})) {
    return false;
  }
  return starts_with_any(noun, {"a", "e", "i", "o", "u"});
}

std::string regular_plural_of(std::string noun) {
  if (ends_with_any(noun, {"s", "x", "z", "ch", "sh"})) return noun + "es";
  if (!noun.ends_with('y') || ends_with_any(noun, {"ay", "ey", "oy", "uy"})) return noun + "s";
  return noun.replace(noun.size() - 1, 1, "ies");
}

std::string english_form_of(std::string noun, const std::string& form, Gender gender) {
  std::ranges::replace(noun, '_', ' ');
  const bool is_proper = starts_with_a_capital(noun);
  const bool is_plural = !is_proper && gender == Gender::they;
  if (form == "plural") return is_plural ? noun : regular_plural_of(noun);
  if (is_proper || noun.starts_with("the ")) return noun;
  if (form == "the") return "the " + noun;
  if (form != "a") return noun;
  return (is_plural ? "some " : starts_with_a_vowel_sound(noun) ? "an " : "a ") + noun;
}

}  // namespace

Gender Nouns::gender_of(const Directory& directory, Symbol name) const {
  if (const auto noun = listed.find(name); noun != listed.end() && noun->second.gender) {
    return *noun->second.gender;
  }
  const bool is_person =
      directory.is(KindId::cast, name) || starts_with_a_capital(directory.text(name));
  return is_person ? Gender::they : Gender::it;
}

std::string Nouns::spell(const Directory& directory, Symbol name, const std::string& form) const {
  if (!name) return "";
  static const Noun unlisted;
  const auto entry = listed.find(name);
  const Noun& noun = entry != listed.end() ? entry->second : unlisted;
  const auto given = noun.forms.find("text");
  const std::string& text = given != noun.forms.end() ? given->second : directory.text(name);
  if (form.empty()) return text;

  const Gender gender = gender_of(directory, name);
  for (const Forms* forms : {&noun.forms, &pronouns[static_cast<std::size_t>(gender)]}) {
    if (const auto found = forms->find(form); found != forms->end()) return found->second;
  }
  return is_english ? english_form_of(text, form, gender) : text;
}

}  // namespace troupe
