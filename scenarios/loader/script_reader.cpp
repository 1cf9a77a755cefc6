#include "scenarios/loader/script_reader.h"

#include <algorithm>

#include <fmt/core.h>

#include "scenarios/loader/clauses.h"

namespace troupe {
namespace {

constexpr std::size_t max_phrase_parameters = 4;
constexpr std::size_t max_phrase_depth = 8;
constexpr std::size_t max_line_bytes = 8192;

/// The text of a template, cut at its slots.
struct Piece {
  std::string text;
  std::optional<Syntax> slot;
};

/// `{{` and `}}` stand for the braces themselves.
std::vector<Piece> parse_template(std::string_view text) {
  std::vector<Piece> pieces(1);
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char next = text[at];
    if (next != '{' && next != '}') {
      pieces.back().text += next;
    } else if (at + 1 < text.size() && text[at + 1] == next) {
      pieces.back().text += text[at++];
    } else if (const std::size_t close = text.find('}', at);
               next == '{' && close != std::string_view::npos) {
      pieces.back().slot = parse_expression(text.substr(0, close), at + 1);
      pieces.emplace_back();
      at = close;
    } else {
      throw SyntaxError{at, "this brace has no partner", "to show a brace, write it twice"};
    }
  }
  return pieces;
}

/// A group has keys, and a stray sentence with a colon in it must not be taken for one.
bool is_group(const Node& node) {
  const auto is_key = [](const Node& key) {
    return key.text.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") == std::string::npos;
  };
  return node.shape == Node::Shape::map && std::ranges::all_of(node.keys, is_key) &&
         std::ranges::any_of(node.items,
                             [](const Node& item) { return item.shape != Node::Shape::empty; });
}

}  // namespace

ScriptReader::ScriptReader(Lexicon& lexicon, const Outline& outline)
    : lexicon_(lexicon), outline_(outline) {
  for (const Entry& entry : outline.entries("phrases")) {
    std::optional<Signature> head = lexicon.signature(*entry.key, max_phrase_parameters);
    if (!head) continue;
    const Word* word = lexicon.find(head->name);
    if (is_built_in(head->name) || (word != nullptr && word->sort != Word::Sort::name)) {
      lexicon.reader.error(*entry.key, fmt::format("\"{}\" already has a meaning", head->name),
                           "choose another name for the phrase");
      continue;
    }
    Phrase& phrase =
        phrases_.try_emplace(head->name, Phrase{head->parameters.size()}).first->second;
    if (phrase.arity != head->parameters.size()) {
      lexicon.reader.error(*entry.key,
                           fmt::format("\"{}\" has other parameters elsewhere", head->name),
                           fmt::format("give it {}", phrase.arity));
      continue;
    }
    phrase.entries.emplace_back(entry, std::move(*head));
  }
}

Passage ScriptReader::narration(const Node* node) {
  Passage passage;
  Extent extent;
  if (node != nullptr) read_groups(*node, {{Asker::anyone, {}, "narration"}}, passage, extent);
  return passage;
}

Wording ScriptReader::label(const Node* node, ActionId action) {
  const Scope scope = Scope::of_act(lexicon_, action, Asker::character, "label");
  Extent extent;
  if (node != nullptr) return read_wording(*node, scope, extent);
  std::string words = lexicon_.action_names[static_cast<std::size_t>(action)];
  std::ranges::replace(words, '_', ' ');
  Wording wording{.fragments = {{words}}};
  for (auto slot = static_cast<std::uint32_t>(first_parameter_slot); slot < scope.variables.size();
       ++slot) {
    wording.fragments.push_back({slot == first_parameter_slot ? ": " : ", ",
                                 Fragment::Slot::value,
                                 {Operation::variable, Type::name, false, slot}});
  }
  return wording;
}

/// Bare wordings that follow each other make one group.
void ScriptReader::read_groups(const Node& node, const Context& context, Passage& passage,
                               Extent& extent) {
  bool after_bare_wording = false;
  for (const Node& item : Reader::items(&node)) {
    if (item.shape == Node::Shape::list) {
      lexicon_.reader.error(item, "expected a wording or a group, but this is a list",
                            "write {say: [...]}, or quote text that starts with [");
    } else if (is_group(item)) {
      passage.push_back(read_group(item, context, extent));
    } else {
      if (!after_bare_wording) passage.push_back(blank_group(item, context));
      passage.back().wordings.push_back(read_wording(item, context.scope, extent));
    }
    after_bare_wording = !is_group(item) && item.shape != Node::Shape::list;
  }
}

WordingGroup ScriptReader::blank_group(const Node& node, const Context& context) {
  WordingGroup group{.stock = node.where.file->is_pack};
  if (context.voice != nullptr) group.voice = lexicon_.member(*context.voice, KindId::cast);
  return group;
}

WordingGroup ScriptReader::read_group(const Node& node, const Context& context, Extent& extent) {
  Reader& reader = lexicon_.reader;
  const Fields fields =
      context.action != nullptr ? reader.fields(node, {"voice", "manner", "when", "say", "narrate"})
      : context.may_narrate     ? reader.fields(node, {"voice", "when", "say", "narrate"})
                                : reader.fields(node, {"voice", "when", "say"});
  WordingGroup group = blank_group(node, context);
  if (const Node* voice = fields["voice"]) group.voice = lexicon_.member(*voice, KindId::cast);
  if (const Node* manner = fields["manner"]; manner != nullptr && context.action != nullptr) {
    const std::vector<std::string> manners = lexicon_.texts_of(context.action->manners);
    group.manner =
        context.action
            ->manners[reader.choice(*manner, "manner of this action", manners).value_or(0)];
  }
  group.condition = read_condition(lexicon_, fields["when"], context.scope);
  extent.steps += lexicon_.effort.steps(group.condition);
  group.narrated = fields["narrate"] != nullptr;
  if (group.narrated && fields["say"] != nullptr) {
    reader.error(node, "a group is either said or narrated", "make two groups of it");
  }
  for (const Node& text :
       Reader::items(group.narrated ? fields["narrate"] : reader.required(node, "say"))) {
    group.wordings.push_back(read_wording(text, context.scope, extent));
  }
  return group;
}

Wording ScriptReader::read_wording(const Node& node, const Scope& scope, Extent& widest) {
  Wording wording{fingerprint(node.text)};
  Extent extent{node.text.size()};
  auto pieces = Compiler(lexicon_, node, scope).parsed(parse_template);
  for (Piece& piece : std::move(pieces).value_or(std::vector<Piece>{})) {
    Fragment& fragment = wording.fragments.emplace_back(Fragment{std::move(piece.text)});
    Compiler compiler(lexicon_, node, scope);
    if (piece.slot) read_slot(compiler, *piece.slot, fragment, extent);
    extent.steps += lexicon_.effort.steps(fragment.expression);
  }
  if (extent.bytes > max_line_bytes) {
    lexicon_.reader.error(node, fmt::format("this can grow past {} bytes", max_line_bytes),
                          "shorten it, or the phrases in it");
    extent = {};
  }
  if (!lexicon_.afford(node, extent.steps)) extent = {};
  widest = {std::max(widest.bytes, extent.bytes), std::max(widest.depth, extent.depth),
            std::max(widest.steps, extent.steps)};
  return wording;
}

void ScriptReader::read_slot(Compiler& compiler, const Syntax& syntax, Fragment& fragment,
                             Extent& extent) {
  const auto printable = [&](const Syntax& part) {
    Typed typed = compiler.compile(part);
    if (typed.type == Type::truth || typed.type == Type::memory) {
      compiler.error(part.offset, "only a name or a number can be written out",
                     "choose between wordings with \"when\"");
    }
    return std::move(typed.expression);
  };
  if (syntax.form == Syntax::Form::comprehension) {
    Expression loop = compiler.loop(syntax.parts[1]);
    fragment.slot = Fragment::Slot::list;
    fragment.expression.operands = {printable(syntax.parts[0]), std::move(loop)};
    return;
  }
  if (recounting_ && nesting_ == 0 && syntax.text == "account" && syntax.parts.empty()) {
    fragment.slot = Fragment::Slot::account;
    return;
  }

  const auto phrase = phrases_.find(syntax.text);
  const bool is_variable =
      syntax.parts.empty() &&
      std::ranges::count(compiler.scope.variables, syntax.text, &Scope::Variable::name) > 0;
  if (syntax.form != Syntax::Form::word || phrase == phrases_.end() || is_variable) {
    fragment.slot = Fragment::Slot::value;
    fragment.expression = printable(syntax);
    return;
  }

  if (!compiler.takes(syntax, phrase->second.arity)) return;
  const Compiled used = nesting_ < max_phrase_depth
                            ? compile(phrase->first, phrase->second, compiler.scope.asker)
                            : Compiled{};
  if (!used.extent || used.extent->depth >= max_phrase_depth) {
    return compiler.error(syntax.offset,
                          fmt::format("\"{}\" leads back to itself, or nests over {} deep",
                                      syntax.text, max_phrase_depth),
                          "write one of the phrases out");
  }
  extent = {extent.bytes + used.extent->bytes, std::max(extent.depth, used.extent->depth + 1),
            extent.steps + used.extent->steps};
  fragment.slot = Fragment::Slot::phrase;
  fragment.expression.index = used.index;
  for (const Syntax& part : syntax.parts) {
    fragment.expression.operands.push_back(compiler.compile(part, Type::name));
  }
}

const ScriptReader::Compiled& ScriptReader::compile(const std::string& name, Phrase& phrase,
                                                    std::optional<Asker> asker) {
  std::vector<Passage>& passages = lexicon_.scenario.script.phrases;
  const auto [entry, is_new] =
      phrase.compiled.try_emplace(asker, Compiled{static_cast<std::uint32_t>(passages.size())});
  Compiled& compiled = entry->second;
  if (!is_new) return compiled;
  passages.emplace_back();
  ++nesting_;
  Passage passage;
  Extent extent;
  for (const auto& [source, head] : phrase.entries) {
    if (source.voice != nullptr && asker == Asker::anyone) continue;  // The narrator has no voice.
    Context context{{asker, {}, "phrase " + name}, source.voice};
    for (const std::string& parameter : head.parameters) {
      context.scope.variables.push_back({parameter});
    }
    read_groups(*source.value, context, passage, extent);
  }
  --nesting_;
  passages[compiled.index] = std::move(passage);
  compiled.extent = extent;
  return compiled;
}

}  // namespace troupe
