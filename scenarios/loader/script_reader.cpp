#include "scenarios/loader/script_reader.h"

#include <algorithm>

#include <fmt/format.h>

#include "scenarios/loader/clauses.h"
#include "scenarios/loader/declarations.h"
#include "scenarios/loader/templates.h"

namespace troupe {
namespace {

constexpr std::size_t max_phrase_parameters = 4;
constexpr std::size_t max_phrase_depth = 8;
constexpr std::size_t max_line_bytes = 8192;

/// A group has keys, and a stray sentence with a colon in it must not be taken for one.
bool is_group(const Node& node) {
  const auto is_key = [](const Node& key) {
    return key.text.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") == std::string::npos;
  };
  return node.shape == Node::Shape::map && std::ranges::all_of(node.keys, is_key) &&
         std::ranges::any_of(node.items,
                             [](const Node& item) { return item.shape != Node::Shape::empty; });
}

/// For a translator: such as "narrated; warm; turn > 10".
std::string occasion_of(const Fields& group) {
  std::vector<std::string_view> parts;
  if (group["narrate"] != nullptr) parts.emplace_back("narrated");
  for (const char* key : {"manner", "when"}) {
    for (const Node& part : Reader::items(group[key])) parts.emplace_back(part.text);
  }
  return fmt::format("{}", fmt::join(parts, "; "));
}

}  // namespace

ScriptReader::ScriptReader(Lexicon& lexicon, const Outline& outline)
    : strings(lexicon.reader, outline, lexicon.translation),
      lexicon_(lexicon),
      outline_(outline),
      nouns_(lexicon, outline, strings) {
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

Passage ScriptReader::narration(const Node* node, const std::string& id,
                                std::vector<Scope::Variable> variables) {
  Passage passage;
  Extent extent;
  const Context context{id, {Asker::anyone, std::move(variables), "narration"}};
  if (node != nullptr) read_groups(*node, context, passage, extent);
  return passage;
}

Wording ScriptReader::label(const Node* node, ActionId action) {
  std::string words = lexicon_.action_names[static_cast<std::size_t>(action)];
  const Context context{"labels." + words,
                        Scope::of_act(lexicon_, action, Asker::character, "label")};
  const Scope& scope = context.scope;
  Extent extent;
  if (node != nullptr) return read_wording(*node, context, {}, extent);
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
      passage.back().wordings.push_back(read_wording(
          item, context, {.speaker = lexicon_.directory.text(passage.back().voice)}, extent));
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
      context.action != nullptr
          ? reader.fields(node, {"id", "voice", "manner", "when", "say", "narrate"})
      : context.may_narrate ? reader.fields(node, {"id", "voice", "when", "say", "narrate"})
                            : reader.fields(node, {"id", "voice", "when", "say"});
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
  const std::span<const Node> texts =
      Reader::items(group.narrated ? fields["narrate"] : reader.required(node, "say"));
  StringRow row{.speaker = lexicon_.directory.text(group.voice), .occasion = occasion_of(fields)};
  if (const Node* id = fields["id"]; id != nullptr && reader.is_text(*id)) {
    row.id = id->text;
    if (texts.size() != 1)
      reader.error(*id, "an id is for one wording", "give each a group of its own");
  }
  for (const Node& text : texts) group.wordings.push_back(read_wording(text, context, row, extent));
  return group;
}

Wording ScriptReader::read_wording(const Node& original, const Context& context, StringRow row,
                                   Extent& widest) {
  Wording wording{fingerprint(original.text)};
  if (row.id.empty()) {
    row.id = fmt::format("{}.{}{}{:08x}", context.id, row.speaker, row.speaker.empty() ? "" : ".",
                         static_cast<std::uint32_t>(wording.key));
  }
  wording.id = row.id;
  row.text = original.text;
  row.site = site_of(original);
  lexicon_.declared_at.try_emplace({Declaration::Sort::line, row.id}, original.where);
  const Node* translation = strings.add(std::move(row), original);
  const Node& node = translation != nullptr ? *translation : original;
  wording.lacks_translation = translation == nullptr && strings.is_translated();

  Extent extent{node.text.size()};
  auto pieces = Compiler(lexicon_, node, context.scope).parsed(parse_template);
  for (TemplatePiece& piece : std::move(pieces).value_or(std::vector<TemplatePiece>{})) {
    Fragment& fragment =
        wording.fragments.emplace_back(Fragment{.text = std::move(piece.text),
                                                .name = std::move(piece.source),
                                                .agreements = std::move(piece.agreements)});
    Compiler compiler(lexicon_, node, context.scope);
    if (piece.slot) read_slot(compiler, *piece.slot, context, fragment, extent);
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

/// A name may be followed by a dot and a form, where a memory is followed by a field.
Expression ScriptReader::printable(Compiler& compiler, const Syntax& syntax, Fragment& fragment) {
  if (syntax.form == Syntax::Form::field) {
    if (Typed base = compiler.compile(syntax.parts[0]); base.type == Type::name) {
      fragment.form = syntax.text;
      nouns_.use(Node::of(syntax.text, compiler.locate(syntax.offset)));
      return std::move(base.expression);
    }
  }
  Typed typed = compiler.compile(syntax);
  if (typed.type == Type::truth || typed.type == Type::memory) {
    compiler.error(syntax.offset, "only a name or a number can be written out",
                   "choose between wordings with \"when\"");
  }
  return std::move(typed.expression);
}

void ScriptReader::read_slot(Compiler& compiler, const Syntax& syntax, const Context& context,
                             Fragment& fragment, Extent& extent) {
  if (syntax.form == Syntax::Form::comprehension) {
    Expression loop = compiler.loop(syntax.parts[1]);
    fragment.slot = Fragment::Slot::list;
    fragment.expression.operands = {printable(compiler, syntax.parts[0], fragment),
                                    std::move(loop)};
    return;
  }
  const auto given = std::ranges::find(context.given, syntax.text);
  if (given != context.given.end() && syntax.parts.empty()) {
    fragment.slot = Fragment::Slot::given;
    fragment.expression.index = static_cast<std::uint32_t>(given - context.given.begin());
    return;
  }

  const auto phrase = phrases_.find(syntax.text);
  const bool is_variable =
      syntax.parts.empty() &&
      std::ranges::count(compiler.scope.variables, syntax.text, &Scope::Variable::name) > 0;
  if (syntax.form != Syntax::Form::word || phrase == phrases_.end() || is_variable) {
    fragment.slot = Fragment::Slot::value;
    fragment.expression = printable(compiler, syntax, fragment);
    return;
  }
  if (!fragment.agreements.empty()) {
    compiler.error(syntax.offset, "nothing can agree with a phrase",
                   "give a name, a number or a loop");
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
    Context context{"phrases." + name, {asker, {}, "phrase " + name}, source.voice};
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
