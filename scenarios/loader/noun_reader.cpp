#include "scenarios/loader/noun_reader.h"

#include <algorithm>

#include <fmt/core.h>

namespace troupe {
namespace {

std::optional<Gender> gender_in(Reader& reader, const Node& node) {
  const std::vector<std::string> genders(gender_names.begin(), gender_names.end());
  const std::optional<std::size_t> position = reader.choice(node, "gender", genders);
  return position ? std::optional(static_cast<Gender>(*position)) : std::nullopt;
}

std::string id_of_name(const Directory& directory, Symbol name, const std::string& form) {
  return fmt::format("names.{}.{}", directory.text(name), form);
}

std::string id_of_pronoun(std::size_t gender, const std::string& form) {
  return fmt::format("pronouns.{}.{}", gender_names[gender], form);
}

}  // namespace

NounReader::NounReader(Lexicon& lexicon, const Outline& outline, StringTable& strings)
    : lexicon_(lexicon), strings_(strings), own_(lexicon.scenario.script.written.nouns) {
  forms_.insert(noun_forms.begin(), noun_forms.end());
  forms_.insert(pronoun_forms.begin(), pronoun_forms.end());
  // What is said of one name comes before what is said of its kind, wherever it is written.
  for (const bool of_a_kind : {true, false}) {
    for (const Entry& entry : outline.entries("nouns")) {
      if (lexicon.directory.find_kind(entry.key->text).has_value() != of_a_kind) continue;
      for (const Symbol name : lexicon.names_in(*entry.key)) read(entry, name);
    }
  }
  for (const auto& [name, noun] : own_.listed) {
    if (noun.gender) lexicon.scenario.grammar.genders[name] = *noun.gender;
  }
  Script& script = lexicon.scenario.script;
  script.played.nouns = own_;
  if (strings.is_translated()) translate();
  for (Usage* usage : {&script.written, &script.played})
    usage->nouns.is_english = usage->locale.language() == "en";
}

void NounReader::read(const Entry& entry, Symbol name) {
  Nouns::Noun& noun = own_.listed[name];
  const Node& value = *entry.value;
  if (value.shape == Node::Shape::text) {
    noun.forms["text"] = value.text;
    return;
  }
  for (const auto& [form, given] : lexicon_.reader.pairs(&value)) {
    const std::string& key = form.text;
    if (key == "gender") {
      noun.gender = gender_in(lexicon_.reader, given);
    } else if (key != "also" && lexicon_.reader.is_text(given)) {
      noun.forms[key] = given.text;
      forms_.insert(key);
    }
  }
}

/// A name that is translated keeps none of its old forms.
void NounReader::translate() {
  Nouns& nouns = lexicon_.scenario.script.played.nouns;
  for (const auto& [text, word] : lexicon_.words) {
    if (word.sort != Word::Sort::name) continue;
    const Symbol name = word.meaning.constant.name();
    const auto translated = strings_.take_under(id_of_name(lexicon_.directory, name, ""));
    if (translated.contains("text")) nouns.listed[name].forms.clear();
    for (const auto& [form, node] : translated) {
      if (form == "gender") {
        nouns.listed[name].gender = gender_in(lexicon_.reader, *node);
      } else {
        nouns.listed[name].forms[form] = node->text;
        forms_.insert(form);
      }
    }
  }
  for (std::size_t gender = 0; gender < gender_names.size(); ++gender) {
    for (const auto& [form, node] : strings_.take_under(id_of_pronoun(gender, ""))) {
      nouns.pronouns[gender][form] = node->text;
      forms_.insert(form);
    }
  }
}

void NounReader::use(const Node& form) {
  const std::vector<std::string> known(forms_.begin(), forms_.end());
  if (lexicon_.reader.choice(form, "form of a name", known)) used_.insert(form.text);
}

void NounReader::add_rows() {
  const Directory& directory = lexicon_.directory;
  const std::vector<std::string> kinds = lexicon_.kind_names();
  const auto can_be_spoken = [&](Symbol name) {
    return own_.listed.contains(name) || std::ranges::any_of(kinds, [&](const std::string& kind) {
             return kind != "manner" && directory.is(directory.find_kind(kind).value(), name);
           });
  };
  const auto add_translated = [&](const std::string& prefix) {
    for (const auto& [form, node] : strings_.take_under(prefix)) {
      if (!strings_.has(prefix + form)) strings_.add({.id = prefix + form}, *node);
    }
  };
  for (const auto& [text, word] : lexicon_.words) {
    const Symbol name = word.sort == Word::Sort::name ? word.meaning.constant.name() : Symbol{};
    if (!name || !can_be_spoken(name)) continue;
    strings_.add(
        {.id = id_of_name(directory, name, "text"), .text = own_.spell(directory, name, "")}, {});
    for (const std::string& form : used_) {
      if (!own_.listed.contains(name) || std::ranges::count(pronoun_forms, form) > 0) continue;
      strings_.add(
          {.id = id_of_name(directory, name, form), .text = own_.spell(directory, name, form)}, {});
    }
    add_translated(id_of_name(directory, name, ""));
  }
  for (std::size_t gender = 0; gender < gender_names.size(); ++gender) {
    for (const auto& [form, text] : own_.pronouns[gender]) {
      if (used_.contains(form)) strings_.add({.id = id_of_pronoun(gender, form), .text = text}, {});
    }
    add_translated(id_of_pronoun(gender, ""));
  }
}

}  // namespace troupe
