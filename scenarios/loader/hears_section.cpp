// Reads what typed lines can mean, and gathers the names that they can hold.
#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "scenarios/loader/clauses.h"
#include "scenarios/loader/phrase_reader.h"
#include "scenarios/loader/sections.h"

namespace troupe {
namespace {

class MeaningsReader {
 public:
  /// `section` is `hears` or `orders`.
  MeaningsReader(Lexicon& lexicon, const Outline& outline, PhraseReader& phrases,
                 std::string section)
      : section_(std::move(section)),
        lexicon_(lexicon),
        outline_(outline),
        grammar_(lexicon.scenario.grammar),
        actions_(lexicon.scenario.rules.actions),
        phrases_(phrases),
        packs_are_altered_(std::ranges::any_of(outline.entries("actions"), [&](const Entry& entry) {
          const auto is_named_so = [&](const Entry& meaning) {
            return meaning.from_pack() && meaning.key->text == entry.name();
          };
          return !entry.from_pack() &&
                 (entry.replaces || std::ranges::any_of(outline.entries("hears"), is_named_so));
        })) {}

  void read() {
    const std::span<const Entry> entries = outline_.entries(section_);
    std::map<std::string, std::vector<const Entry*>> by_name;
    for (const Entry& entry : entries) {
      if (by_name[entry.key->text].empty()) names_.push_back(entry.key->text);
      by_name[entry.key->text].push_back(&entry);
    }
    grammar_.meanings.resize(names_.size());
    for (std::uint32_t index = 0; index < names_.size(); ++index) {
      for (const Entry* entry : by_name[names_[index]])
        read_sense(*entry, grammar_.meanings[index]);
      settle_sense(by_name[names_[index]], grammar_.meanings[index]);
      for (const Entry* entry : by_name[names_[index]]) read_phrases(*entry, index);
    }
    const auto is_own = [](const Entry& entry) { return !entry.from_pack() && !entry.is_derived; };
    if (section_ == "orders") {
      add_limits();
    } else if (std::ranges::none_of(entries, is_own)) {
      listen_for_action_names();
    }
    listen_for_names();
  }

 private:
  /// A pack cannot know what a story has made of its actions, so what no longer fits is left out.
  [[nodiscard]] bool is_lenient(const Entry& entry) const {
    return entry.from_pack() && packs_are_altered_;
  }

  std::vector<ActPattern> acts_in(const Entry& entry, const Node* list) {
    std::vector<ActPattern> acts;
    for (const Node& item : Reader::items(list)) {
      Diagnostics unheard;
      Reader reader(is_lenient(entry) ? unheard : lexicon_.diagnostics);
      if (const auto act = read_act_pattern(lexicon_, reader, item)) acts.push_back(*act);
    }
    return acts;
  }

  /// An importer's acts go ahead of those of what it imports.
  void read_sense(const Entry& entry, Meaning& meaning) {
    if (entry.value->shape != Node::Shape::map) return;
    const Fields fields =
        section_ == "orders"
            ? lexicon_.reader.fields(*entry.value, {"say", "do", "never"})
            : lexicon_.reader.fields(*entry.value, {"say", "do", "also", "opposite"});
    if (fields["never"] != nullptr && fields["do"] != nullptr)
      lexicon_.reader.error(*entry.value, "this is both an order and a limit", "make two of it");
    meaning.forbids = meaning.forbids || fields["never"] != nullptr;
    const std::vector<ActPattern> acts = acts_in(entry, fields[meaning.forbids ? "never" : "do"]);
    meaning.acts.insert(meaning.acts.begin(), acts.begin(), acts.end());
    if (const Node* opposite = fields["opposite"]) {
      meaning.opposite = lexicon_.reader.choice(*opposite, "meaning", names_);
    }
  }

  void settle_sense(std::span<const Entry* const> entries, Meaning& meaning) {
    const Node& name = *entries[0]->key;
    const auto action = std::ranges::find(lexicon_.action_names, name.text);
    const auto id = static_cast<ActionId>(action - lexicon_.action_names.begin());
    if (meaning.acts.empty() && action != lexicon_.action_names.end() && actions_[id].choosable) {
      meaning.acts.push_back({id});
    }
    bool has_phrases = false;
    for (const Entry* entry : entries) {
      has_phrases = has_phrases || phrases_of(*entry) != nullptr;
      for (const ActPattern& act : acts_in(*entry, Fields(*entry->value)["also"])) {
        if (std::ranges::count(meaning.acts, act) == 0) meaning.acts.push_back(act);
      }
    }
    if (entries[0]->from_pack() || (!meaning.acts.empty() && has_phrases)) return;
    std::vector<std::string> known =
        has_phrases ? lexicon_.action_names : std::vector<std::string>{};
    std::ranges::remove_copy(names_, std::back_inserter(known), name.text);
    lexicon_.reader.error(
        name,
        fmt::format(fmt::runtime(has_phrases ? "\"{}\" is no action that a player could choose"
                                             : "there are no phrases for \"{}\""),
                    name.text),
        suggest(name.text, known,
                has_phrases ? "say what it does, under \"do\"" : "give some, under \"say\""));
  }

  static const Node* phrases_of(const Entry& entry) {
    return entry.value->shape == Node::Shape::map ? Fields(*entry.value)["say"] : entry.value;
  }

  void read_phrases(const Entry& entry, std::uint32_t index) {
    std::vector<Parameter> parameters;
    for (const ActPattern& act : grammar_.meanings[index].acts) {
      const std::vector<Parameter>& own = actions_[act.action].parameters;
      for (std::size_t each = 0; each < own.size(); ++each) {
        if (!act.arguments[each]) kinds_.insert(own[each].kind);
        if (std::ranges::count(parameters, own[each].name, &Parameter::name) == 0)
          parameters.push_back(own[each]);
      }
    }
    if (grammar_.meanings[index].acts.empty()) return;
    for (const Node& item : Reader::items(phrases_of(entry))) {
      if (std::optional<Phrase> phrase = phrases_.read(item, parameters, is_lenient(entry))) {
        grammar_.lists[Grammar::moves].phrases.push_back({std::move(phrase->pieces), index});
      }
    }
  }

  /// A negation turns an order into a limit, and leaves nothing of a limit.
  void add_limits() {
    for (std::size_t index = 0; index < names_.size(); ++index) {
      if (grammar_.meanings[index].forbids) continue;
      grammar_.meanings[index].opposite = static_cast<std::uint32_t>(grammar_.meanings.size());
      grammar_.meanings.push_back({.acts = grammar_.meanings[index].acts, .forbids = true});
    }
  }

  /// A story that gives no phrases can still be typed to, by the names of its own actions.
  void listen_for_action_names() {
    for (const Entry& entry : outline_.entries("actions")) {
      const auto action = std::ranges::find(lexicon_.action_names, entry.name());
      if (entry.from_pack() || entry.replaces || entry.is_derived) continue;
      if (action == lexicon_.action_names.end()) continue;
      const auto id = static_cast<ActionId>(action - lexicon_.action_names.begin());
      for (const Parameter& parameter : actions_[id].parameters) kinds_.insert(parameter.kind);
      grammar_.lists[Grammar::moves].phrases.push_back(
          phrases_.plain(entry.name(), static_cast<std::uint32_t>(grammar_.meanings.size())));
      grammar_.meanings.push_back({{{id}}});
    }
  }

  /// The names that some meaning leaves open, or has a slot for.
  void listen_for_names() {
    for (const PhraseList& list : grammar_.lists) {
      for (const Phrase& phrase : list.phrases) {
        for (const Phrase::Piece& piece : phrase.pieces) kinds_.insert(piece.parameter.kind);
      }
    }
    std::set<Symbol> names;
    for (const KindId kind : kinds_) {
      names.insert(lexicon_.directory.members(kind).begin(),
                   lexicon_.directory.members(kind).end());
    }
    for (const Symbol name : names) {
      Phrase phrase = phrases_.plain(lexicon_.directory.text(name), name.id);
      grammar_.lists[Grammar::names].phrases.push_back(std::move(phrase));
    }
    for (const Entry& entry : outline_.entries("nouns")) {
      const Fields fields(*entry.value);
      for (const Symbol name : lexicon_.names_in(*entry.key)) {
        if (!names.contains(name)) continue;
        phrases_.read_into(Grammar::names, fields["also"], name.id);
        for (const Node* text : {entry.value, fields["text"], fields["plural"]}) {
          if (text == nullptr || text->shape != Node::Shape::text) continue;
          Phrase phrase = phrases_.plain(text->text, name.id);
          grammar_.lists[Grammar::names].phrases.push_back(std::move(phrase));
        }
      }
    }
  }

  std::string section_;
  Lexicon& lexicon_;
  const Outline& outline_;
  Grammar& grammar_;
  const ByAction<Action>& actions_;
  PhraseReader& phrases_;
  bool packs_are_altered_;
  std::vector<std::string> names_;  ///< Of the meanings.
  std::set<KindId> kinds_{KindId::cast};
};

void read_grammar(Lexicon& lexicon, const Outline& outline, const std::string& section) {
  PhraseReader phrases(lexicon, outline);
  read_typing(lexicon, outline, phrases);
  MeaningsReader(lexicon, outline, phrases, section).read();
  if (section == "hears") phrases.check_lists();
  if (lexicon.diagnostics.empty()) lexicon.scenario.grammar.index();
}

}  // namespace

void read_hears(Lexicon& lexicon, const Outline& outline) {
  Scenario& scenario = lexicon.scenario;
  // So far the grammar has only its language and its genders, which orders have too.
  scenario.orders = scenario.grammar;
  read_grammar(lexicon, outline, "hears");
  if (outline.entries("orders").empty() || !lexicon.diagnostics.empty()) return;
  std::swap(scenario.grammar, scenario.orders);
  read_grammar(lexicon, outline, "orders");
  std::swap(scenario.grammar, scenario.orders);
}

}  // namespace troupe
