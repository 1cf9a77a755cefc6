// Turns the text of expressions into their compiled form, checking names and types.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "scenarios/loader/lexicon.h"
#include "scenarios/loader/syntax.h"

namespace troupe {

/// What an expression can see.
struct Scope {
  struct Variable {
    std::string name;
    MaybeType type = Type::name;
  };

  std::optional<Asker> asker;       ///< Empty while a definition is checked before any use.
  std::vector<Variable> variables;  ///< By slot.
  std::string rule;                 ///< Keeps this rule's `chance` apart from any other's.
  const Arc* arc = nullptr;         ///< Whose measures are in sight.

  /// The scope of rules about an act of this action.
  static Scope of_act(const Lexicon& lexicon, ActionId action, Asker asker, std::string rule);

  /// The scope of rules about an emotion that a character has.
  static Scope of_emotion(std::string rule);
};

struct Typed {
  Expression expression;
  MaybeType type;
};

/// Compiles pieces of one node's text. Loops add their variables to its scope.
class Compiler {
 public:
  Compiler(Lexicon& lexicon, const Node& source, Scope start)
      : Compiler(lexicon, lexicon.diagnostics, source, std::move(start)) {}

  /// Runs `parse` on the node's text, and reports a syntax error instead of throwing it.
  template <typename Parse>
  auto parsed(const Parse& parse) -> std::optional<decltype(parse(std::string_view{}))> {
    if (!lexicon_.reader.is_text(source_)) return std::nullopt;
    try {
      return parse(source_.text);
    } catch (const SyntaxError& mistake) {
      error(mistake.offset, mistake.message, mistake.hint);
      return std::nullopt;
    }
  }

  std::optional<Syntax> parsed_expression();

  /// The whole of the node's text.
  Typed whole(MaybeType wanted = {});

  Typed compile(const Syntax& syntax);
  Expression compile(const Syntax& syntax, MaybeType wanted);
  Expression loop(const Syntax& syntax);

  /// A fact, or if `may_attribute` also `believes(who, fact)`. Empty if it is neither.
  std::optional<Expression> fact(const Syntax& syntax, bool may_attribute);

  /// Reports a wrong number of arguments.
  bool takes(const Syntax& call, std::size_t arguments);

  [[nodiscard]] Location locate(std::size_t offset) const { return source_.locate(offset); }
  void error(std::size_t offset, std::string message, std::string hint);

  /// Compiles a fact's default, or checks a definition, unless that has been done.
  static void check(Lexicon& lexicon, const std::string& text, Word& word, std::size_t nesting = 0);

  static std::span<const std::string> built_in_words();

  Scope scope;

 private:
  Compiler(Lexicon& lexicon, Diagnostics& diagnostics, const Node& source, Scope start)
      : scope(std::move(start)), lexicon_(lexicon), diagnostics_(diagnostics), source_(source) {}

  // Operators and fields, in compiler.cpp.
  Typed operation(const Syntax& syntax);
  Typed equality(const Syntax& syntax);
  Typed field(const Syntax& syntax);
  Typed domain(const Syntax& syntax);
  Typed apply(Operation operation, const Syntax& syntax, Type operands, Type result);
  void expect(const Syntax& syntax, MaybeType found, MaybeType wanted);
  Span span_of(const Syntax& syntax);

  // Declared words, in compiler_words.cpp.
  Typed word(const Syntax& syntax);
  Typed declared(const Syntax& syntax, Word& word);
  Typed call_definition(const Syntax& syntax, Word& word);
  Word::Instance instantiate(const std::string& text, const Word& word,
                             const std::vector<MaybeType>& types);
  Typed unknown(const Syntax& syntax);
  Expression measure(const NamedExpression& named);

  // Built-in words, in compiler_built_ins.cpp.
  std::optional<Typed> built_in(const Syntax& syntax);
  std::optional<Typed> yielding(const Syntax& syntax);
  Expression topic(const Syntax& syntax, Topic wanted);
  Typed question(const Syntax& syntax, const QuestionWord& asked);
  Typed aggregate(const Syntax& syntax, Operation operation, Type item);
  Typed belief(const Syntax& syntax);
  Typed change(const Syntax& syntax);
  void require(const Syntax& syntax, Asker asker);

  Lexicon& lexicon_;
  Diagnostics& diagnostics_;
  const Node& source_;
  std::size_t depth_ = 0;     ///< Of the deepest definition that this text uses.
  std::size_t nesting_ = 0;   ///< How many definitions are being compiled around this one.
  std::uint32_t clause_ = 0;  ///< Of the source in the provenance, once it has been put there.
  bool attributing_ = false;
  bool failed_ = false;
};

/// Joins two conditions with `and`, and keeps the result flat.
Expression both(Expression left, Expression right);

}  // namespace troupe
