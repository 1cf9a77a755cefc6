#include "scenarios/loader/conversations.h"

#include <algorithm>
#include <cstring>

#include <fmt/format.h>

#include "scenarios/loader/phrase_reader.h"

namespace troupe {
namespace {

constexpr const char* urge_to_open = "0.5";
constexpr const char* urge_to_go_on = "0.9";
constexpr const char* turns_to_answer = "6";
constexpr std::size_t max_choices_in_a_state = 64;

Node text_at(const Node& at, std::string text) { return Node::of(std::move(text), at.where); }

/// The value under the key, which is added if need be.
Node& under(Node& map, const Node& key) {
  map.shape = Node::Shape::map;
  const auto found = std::ranges::find(map.keys, key.text, &Node::text);
  if (found != map.keys.end()) return map.items[static_cast<std::size_t>(found - map.keys.begin())];
  map.keys.push_back(key);
  return map.items.emplace_back(Node{.where = key.where});
}

Node& under(Node& map, const char* key) { return under(map, text_at(map, key)); }

void append_to(Node& list, Node item) {
  list.shape = Node::Shape::list;
  list.items.push_back(std::move(item));
}

void append_all_to(Node& list, const Node* items) {
  for (const Node& item : Reader::items(items)) append_to(list, item);
}

std::string in_quotes(const std::string& name) {
  return fmt::format("{0}{1}{0}", name.find('\'') == std::string::npos ? '\'' : '"', name);
}

/// The texts of bare wordings and of groups alike.
std::vector<Node> wordings_in(const Node* passage) {
  std::vector<Node> wordings;
  for (const Node& item : Reader::items(passage)) {
    const Node* texts = item.shape == Node::Shape::map ? Fields(item)["say"] : &item;
    std::ranges::copy_if(Reader::items(texts), std::back_inserter(wordings),
                         [](const Node& text) { return text.shape == Node::Shape::text; });
  }
  return wordings;
}

/// A wording as a phrase to be typed, with any words in place of a slot. Empty if it has no words
/// of its own, or too many.
std::optional<Node> as_example(Node wording) {
  std::vector<std::string> parts(1);
  bool in_a_slot = false;
  for (const char sign : wording.text) {
    if (sign == '{' && !in_a_slot) parts.emplace_back();
    if (!in_a_slot) parts.back() += std::strchr("()[]<>|.{}", sign) != nullptr ? ' ' : sign;
    in_a_slot = sign == '{' || (in_a_slot && sign != '}');
  }
  wording.text = fmt::format("{}", fmt::join(parts, " ... "));
  const std::size_t words = split_words(wording.text).size();
  if (words == 0 || words + parts.size() - 1 > max_phrase_pieces) return std::nullopt;
  return wording;
}

class Expansion {
 public:
  Expansion(Reader& reader, const Node& name, const Node& conversation)
      : reader_(reader),
        name_(name),
        fields_(reader.fields(conversation, {"between", "when", "states"})),
        between_(Reader::items(reader.required(conversation, "between"))),
        states_(reader.required(conversation, "states")),
        document_{.shape = Node::Shape::map, .where = name.where} {}

  Node expand() {
    if (fields_["between"] == nullptr || states_ == nullptr || !reader_.is_map(*states_)) return {};
    if (between_.size() != 2 || between_[0].text == between_[1].text) {
      reader_.error(*fields_["between"], "a conversation is between two characters",
                    "write it like [Guard, Hero]");
      return {};
    }
    if (states_->keys.empty()) {
      reader_.error(*states_, "a conversation needs a state", "add one");
      return {};
    }
    const auto crowded = std::ranges::find_if(states_->items, [](const Node& choices) {
      return choices.keys.size() > max_choices_in_a_state;
    });
    if (crowded != states_->items.end()) {
      reader_.error(*crowded, fmt::format("a state can have {} choices", max_choices_in_a_state),
                    "lead on to another state for the rest");
      return {};
    }
    Node& fact = under(under(document_, "facts"), name_);
    under(fact, "type") = text_at(name_, "name");
    under(fact, "default") = text_at(states_->keys[0], in_quotes(states_->keys[0].text));
    for (std::size_t state = 0; state < states_->keys.size(); ++state) {
      append_to(under(under(document_, "kinds"), text_at(name_, name_.text + "_state")),
                states_->keys[state]);
      const Node& choices = states_->items[state];
      for (const auto& [key, value] : reader_.pairs(&choices)) {
        add_choice(state, key, value);
      }
    }
    return std::move(document_);
  }

 private:
  [[nodiscard]] std::string is_in(std::size_t state) const {
    return fmt::format("{} == {}", name_.text, in_quotes(states_->keys[state].text));
  }

  static std::vector<std::string> texts_of(std::span<const Node> nodes) {
    std::vector<std::string> texts(nodes.size());
    std::ranges::transform(nodes, texts.begin(), &Node::text);
    return texts;
  }

  void add_choice(std::size_t state, const Node& key, const Node& choice) {
    const Fields fields =
        reader_.fields(choice, {"by", "say", "label", "hears", "means", "when", "effects", "next",
                                "urge", "manners", "tells", "recalls", "drives", "lasts"});
    const Node* by = reader_.required(choice, "by");
    const auto speaker = by != nullptr
                             ? reader_.choice(*by, "party to this conversation", texts_of(between_))
                             : std::nullopt;
    if (!speaker) return;
    const Node& listener = between_[1 - *speaker];
    Node& actions = under(document_, "actions");
    if (Fields(actions)[key.text] != nullptr) {
      return reader_.error(key, fmt::format("\"{}\" is given twice", key.text),
                           "each choice is an action, and needs a name of its own");
    }

    Node& action = under(actions, key);
    under(under(action, "with"), "to") = text_at(key, "cast");
    Node& when = under(action, "when");
    append_to(when, text_at(*by, "actor == " + in_quotes(by->text)));
    append_to(when, text_at(listener, "to == " + in_quotes(listener.text)));
    append_to(when, text_at(key, is_in(state)));
    append_all_to(when, fields_["when"]);
    append_all_to(when, fields["when"]);
    append_all_to(under(action, "effects"), fields["effects"]);
    for (const char* own : {"label", "manners", "tells", "recalls", "drives", "lasts"}) {
      if (const Node* value = fields[own]) under(action, own) = *value;
    }
    const std::vector<Node> wordings = wordings_in(fields["say"]);
    if (fields["label"] == nullptr && !wordings.empty()) under(action, "label") = wordings[0];
    const Node* next = fields["next"];
    lead_on(action, next != nullptr ? *next : states_->keys[state], listener);
    listen_for(key, fields);

    append_all_to(under(under(document_, "lines"), key), fields["say"]);
    Node& motive = under(under(document_, "motives"), text_at(key, name_.text + ": " + key.text));
    under(motive, "when") = text_at(*by, "self == " + in_quotes(by->text));
    under(motive, "do") = text_at(key, fmt::format("{}({})", key.text, in_quotes(listener.text)));
    const Node* urge = fields["urge"];
    under(motive, "urge") =
        urge != nullptr ? *urge : text_at(key, state == 0 ? urge_to_open : urge_to_go_on);
  }

  /// The listener owes one of her choices in the next state, unless that is the first again.
  void lead_on(Node& action, const Node& next, const Node& listener) {
    const std::optional<std::size_t> state = reader_.choice(next, "state", texts_of(states_->keys));
    if (!state) return;
    append_to(under(action, "effects"),
              text_at(next, fmt::format("{} = {}", name_.text, in_quotes(next.text))));
    Node replies{.where = next.where};
    const Node& choices = states_->items[*state];
    for (std::size_t each = 0; *state > 0 && each < choices.keys.size(); ++each) {
      const Node* by = Fields(choices.items[each])["by"];
      if (by != nullptr && by->text == listener.text) append_to(replies, choices.keys[each]);
    }
    if (replies.items.empty()) return;
    Node& obliges = under(action, "obliges");
    under(obliges, "replies") = std::move(replies);
    under(obliges, "within") = text_at(next, turns_to_answer);
    under(obliges, "while") = text_at(next, is_in(*state));
  }

  /// Its own words are examples too.
  void listen_for(const Node& key, const Fields& fields) {
    Node examples{.where = key.where};
    append_all_to(examples, fields["hears"]);
    for (const char* words : {"say", "label"}) {
      for (const Node& wording : wordings_in(fields[words])) {
        if (std::optional<Node> example = as_example(wording))
          append_to(examples, std::move(*example));
      }
    }
    Node& hears = under(document_, "hears");
    append_to(under(under(hears, key), "also"), key);
    under(under(hears, key), "say") = std::move(examples);
    for (const Node& meaning : Reader::items(fields["means"])) {
      if (reader_.is_text(meaning)) append_to(under(under(hears, meaning), "also"), key);
    }
  }

  Reader& reader_;
  const Node& name_;
  Fields fields_;
  std::span<const Node> between_;
  const Node* states_;
  Node document_;
};

}  // namespace

Node rules_of_conversation(Reader& reader, const Node& name, const Node& conversation) {
  return Expansion(reader, name, conversation).expand();
}

}  // namespace troupe
