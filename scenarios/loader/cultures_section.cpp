// Reads cultures, with their symbols and their ways of doing rituals, and who belongs to which.

#include <fmt/format.h>

#include "scenarios/loader/clauses.h"
#include "scenarios/loader/sections.h"

namespace troupe {
namespace {

constexpr std::size_t max_ritual_steps = 32;

/// Those of packs come first, so that a story has the last word wherever it imports them.
std::vector<Entry> culture_entries(const Outline& outline) {
  std::vector<Entry> entries(outline.entries("cultures").begin(),
                             outline.entries("cultures").end());
  std::ranges::stable_partition(entries, &Entry::from_pack);
  return entries;
}

/// Null if its name could not be declared.
Culture* culture_for(Lexicon& lexicon, const Entry& entry) {
  std::vector<Culture>& cultures = lexicon.scenario.rules.cultures;
  const auto found =
      std::ranges::find(cultures, lexicon.directory.find(entry.key->text), &Culture::name);
  return found != cultures.end() ? &*found : nullptr;
}

void read_symbols(Lexicon& lexicon, const Node& map, Culture& culture) {
  for (const auto& [key, value] : lexicon.reader.pairs(&map)) {
    const Symbol gesture = lexicon.name(key);
    std::erase_if(culture.symbols,
                  [&](const Culture::Sign& sign) { return sign.gesture == gesture; });
    culture.symbols.push_back({gesture, lexicon.name(value)});
  }
}

class CustomReader {
 public:
  CustomReader(Lexicon& lexicon, ActionId id)
      : lexicon_(lexicon),
        reader_(lexicon.reader),
        id_(id),
        scope_(Scope::of_act(lexicon, id, Asker::character,
                             lexicon.action_names[static_cast<std::size_t>(id)])) {}

  Custom read(const Node& node) {
    const Fields fields = reader_.fields(node, {"when", "urge", "known", "steps", "forms", "join"});
    Custom custom{id_, read_condition(lexicon_, fields["when"], scope_), read_urge(fields["urge"])};
    if (const Node* known = fields["known"]) custom.known = read_condition(lexicon_, known, scope_);
    custom.forms.push_back({0, read_steps(reader_.required(node, "steps"))});
    for (const Node& form : Reader::items(fields["forms"])) custom.forms.push_back(read_form(form));
    std::ranges::stable_sort(custom.forms, {}, &Custom::Form::distance);
    if (const Node* join = fields["join"]) custom.chorus = read_chorus(*join);
    return custom;
  }

 private:
  std::optional<Expression> read_urge(const Node* node) {
    return node != nullptr ? std::optional(read_number(lexicon_, *node, scope_, 0, 1))
                           : std::nullopt;
  }

  ActClause read_deed(const Node* node) {
    std::optional<ActClause> act =
        node != nullptr ? read_act(lexicon_, *node, scope_) : std::nullopt;
    if (act) require_choosable(reader_, *node, lexicon_.scenario.rules.actions[act->action]);
    return std::move(act).value_or(ActClause{});
  }

  [[nodiscard]] bool can_act(std::size_t role) const {
    const Directory& directory = lexicon_.directory;
    return std::ranges::any_of(
        directory.members(lexicon_.scenario.rules.actions[id_].parameters[role].kind),
        [&](Symbol name) { return directory.is(KindId::cast, name); });
  }

  std::vector<Custom::Step> read_steps(const Node* list) {
    std::vector<std::string> roles;
    for (const Parameter& role : lexicon_.scenario.rules.actions[id_].parameters)
      roles.push_back(lexicon_.directory.text(role.name));
    std::vector<Custom::Step> steps;
    for (const Node& step : Reader::items(list)) {
      if (step.shape != Node::Shape::map || step.keys.size() != 1) {
        reader_.error(step, "a step is one role and what she does",
                      "write it like \"- guest: bow(host)\"");
        continue;
      }
      const std::optional<std::size_t> role = reader_.choice(step.keys[0], "role", roles);
      if (role && !can_act(*role)) {
        reader_.error(step.keys[0], "nobody of the cast can have this role",
                      "give the step to a role that a person has");
      }
      steps.push_back({role.value_or(0), read_deed(step.items.data())});
    }
    const std::size_t given = Reader::items(list).size();
    if (list != nullptr && (given == 0 || given > max_ritual_steps)) {
      reader_.error(*list, fmt::format("a ritual cannot have {} steps", given),
                    fmt::format("it must have from 1 to {}", max_ritual_steps));
    }
    return steps;
  }

  Custom::Form read_form(const Node& node) {
    reader_.fields(node, {"distance", "steps"});
    const Node* distance = reader_.required(node, "distance");
    return {distance != nullptr ? reader_.number(*distance, 0, 1) : 0,
            read_steps(reader_.required(node, "steps"))};
  }

  Custom::Chorus read_chorus(const Node& node) {
    if (node.shape != Node::Shape::map) return {read_deed(&node)};
    const Fields fields = reader_.fields(node, {"do", "urge"});
    return {read_deed(reader_.required(node, "do")), read_urge(fields["urge"])};
  }

  Lexicon& lexicon_;
  Reader& reader_;
  ActionId id_;
  Scope scope_;
};

void read_customs(Lexicon& lexicon, const Outline& outline, const Node& map, Culture& culture) {
  std::vector<std::string> rituals;
  for (const Entry& entry : outline.entries("rituals")) rituals.push_back(entry.name());
  for (const auto& [key, value] : lexicon.reader.pairs(&map)) {
    if (!lexicon.reader.choice(key, "ritual", rituals)) continue;
    const std::optional<ActionId> id = lexicon.action(key);
    if (!id) continue;
    std::erase_if(culture.customs, [&](const Custom& custom) { return custom.ritual == id; });
    if (value.text != "off") culture.customs.push_back(CustomReader(lexicon, *id).read(value));
  }
}

void read_culture(Lexicon& lexicon, const Outline& outline, const Node& node, Culture& culture) {
  const Fields fields =
      lexicon.reader.fields(node, {"collectivism", "power_distance", "symbols", "rituals"});
  if (const Node* number = fields["collectivism"])
    culture.collectivism = lexicon.reader.number(*number, 0, 1);
  if (const Node* number = fields["power_distance"])
    culture.power_distance = lexicon.reader.number(*number, 0, 1);
  if (const Node* symbols = fields["symbols"]) read_symbols(lexicon, *symbols, culture);
  if (const Node* rituals = fields["rituals"]) read_customs(lexicon, outline, *rituals, culture);
}

void warn_if_never_done(Lexicon& lexicon, const Entry& ritual) {
  if (ritual.from_pack() || !lexicon.diagnostics.empty()) return;
  const ActionId id = lexicon.action(*ritual.key).value();
  const auto has_it = [&](const Culture& culture) { return culture.custom_for(id) != nullptr; };
  if (std::ranges::any_of(lexicon.scenario.rules.cultures, has_it)) return;
  lexicon.diagnostics.warn(ritual.key->where,
                           fmt::format("no culture has the ritual \"{}\"", ritual.name()),
                           "give its steps under a culture's \"rituals\"");
}

}  // namespace

void declare_cultures(Lexicon& lexicon, const Outline& outline) {
  for (const Entry& entry : outline.entries("cultures")) {
    if (culture_for(lexicon, entry) != nullptr) continue;
    if (const Symbol name = lexicon.declare_name(*entry.key))
      lexicon.scenario.rules.cultures.push_back({name});
  }
  if (!lexicon.scenario.rules.cultures.empty()) lexicon.usual_culture = 0;
}

void read_cultures(Lexicon& lexicon, const Outline& outline) {
  Rules& rules = lexicon.scenario.rules;
  for (const Entry& entry : culture_entries(outline)) {
    if (Culture* culture = culture_for(lexicon, entry))
      read_culture(lexicon, outline, *entry.value, *culture);
  }
  for (const Entry& ritual : outline.entries("rituals")) warn_if_never_done(lexicon, ritual);

  std::vector<std::string> names = lexicon.texts_of(lexicon.names_of(Topic::culture));
  names.emplace_back("none");
  for (const Entry& entry : outline.entries("cast")) {
    const auto role = lexicon.directory.position(
        KindId::cast, lexicon.directory.find(entry.key->text).value_or(Symbol{}));
    const Node* own = lexicon.own_key(*entry.value, "culture");
    const std::optional<std::size_t> culture =
        own != nullptr ? lexicon.reader.choice(*own, "culture", names) : lexicon.usual_culture;
    if (role && culture != rules.cultures.size()) rules.personalities[*role].culture = culture;
  }
}

}  // namespace troupe
