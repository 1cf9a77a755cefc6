#include "scenarios/loader/syntax.h"

#include <algorithm>
#include <array>
#include <initializer_list>

#include <fmt/core.h>

namespace troupe {
namespace {

using Form = Syntax::Form;

constexpr std::size_t max_nesting = 32;

void add_part(Syntax& whole, Syntax part) {
  if (part.end > 0) {  // Otherwise it is implied, and stands nowhere.
    whole.begin = std::min(whole.begin, part.begin);
    whole.end = std::max(whole.end, part.end);
  }
  whole.parts.push_back(std::move(part));
}

template <typename... Parts>
Syntax combine(Form form, const Token& token, Parts... parts) {
  Syntax result{form, std::string(token.text), token.offset};
  result.begin = token.offset;
  result.end = token.end();
  (add_part(result, std::move(parts)), ...);
  return result;
}

Syntax truth(bool value, std::size_t offset) {
  return {Form::word, value ? "true" : "false", offset};
}

/// Recursive descent, with a function for each level of precedence from the loosest down.
class Parser {
 public:
  Parser(std::string_view text, std::size_t offset) : tokens_(tokenize(text, offset)) {}

  Syntax expression_or_comprehension() {
    Syntax item = expression();
    if (const auto word = take({"for"})) {
      return combine(Form::comprehension, *word, std::move(item), loop());
    }
    return item;
  }

  Syntax loop() {
    const Token variable = word("a variable");
    expect("in");
    Syntax result = combine(Form::loop, variable, primary());
    add_part(result, take({"if"}) ? expression() : truth(true, variable.offset));
    if (take({"for"})) add_part(result, loop());
    return result;
  }

  EffectSyntax effect() {
    // `forget` is no keyword, so a fact may be called that.
    const bool forgets = comes_before_a_fact() && take({"forget"});
    const bool negated = forgets || take({"not"});
    EffectSyntax result{.fact = primary(), .forgets = forgets};
    result.value = truth(!negated, result.fact.offset);
    if (const auto sign = negated ? std::nullopt : take({"=", "+=", "-="})) {
      result.value = expression();
      if (sign->text != "=") {
        const Token arithmetic{sign->sort, sign->text.substr(0, 1), sign->offset};
        result.value = combine(Form::operation, arithmetic, result.fact, std::move(result.value));
      }
    }
    if (take({"for"})) result.loop = loop();
    if (take({"if"})) result.condition = expression();
    if (!forgets && take({"with"})) {
      const auto measure = take({"chance", "certainty"});
      if (!measure) throw unexpected(R"("chance" or "certainty")");
      (measure->text == "chance" ? result.chance : result.certainty) = expression();
    }
    return result;
  }

  void finish() const {
    if (peek().sort != Token::Sort::end) throw unexpected("an operator or the end");
  }

 private:
  [[nodiscard]] const Token& peek() const { return tokens_[next_]; }

  [[nodiscard]] bool comes_before_a_fact() const {
    const Token& after = tokens_[std::min(next_ + 1, tokens_.size() - 1)];
    return after.sort == Token::Sort::word && !is_keyword(after.text) && after.text != "with";
  }

  std::optional<Token> take(std::initializer_list<std::string_view> wanted) {
    if (peek().sort == Token::Sort::quoted || std::ranges::count(wanted, peek().text) == 0) {
      return std::nullopt;
    }
    return tokens_[next_++];
  }

  void expect(std::string_view wanted) {
    if (!take({wanted})) throw unexpected(fmt::format("\"{}\"", wanted));
  }

  Token word(std::string_view what) {
    if (peek().sort != Token::Sort::word || is_keyword(peek().text)) throw unexpected(what);
    return tokens_[next_++];
  }

  [[nodiscard]] SyntaxError unexpected(std::string_view wanted) const {
    const Token& found = peek();
    if (found.sort == Token::Sort::end) {
      return {found.offset, fmt::format("expected {}, but the expression ends", wanted),
              "inside [ ] or { }, quote an expression that holds a comma"};
    }
    std::string hint = "check the brackets and operators before it";
    if (found.text == "=") hint = "compare with ==";
    if (found.text == "," && next_ > 0 && tokens_[next_ - 1].sort == Token::Sort::number) {
      hint = "write a decimal point, not a comma";
    }
    return {found.offset, fmt::format("expected {}, but found \"{}\"", wanted, found.text), hint};
  }

  Syntax expression() {
    if (++nesting_ > max_nesting) {
      throw SyntaxError{peek().offset, fmt::format("nested more than {} deep", max_nesting),
                        "move parts of it into definitions"};
    }
    const auto conditional = take({"if"});
    Syntax result = conditional ? choice(*conditional) : chain({"or"}, &Parser::conjunction);
    --nesting_;
    return result;
  }

  Syntax choice(const Token& start) {
    Syntax result = combine(Form::operation, start, expression());
    expect("then");
    add_part(result, expression());
    expect("else");
    add_part(result, expression());
    return result;
  }

  Syntax chain(std::initializer_list<std::string_view> operators, Syntax (Parser::*operand)()) {
    Syntax left = (this->*operand)();
    while (const auto sign = take(operators)) {
      left = combine(Form::operation, *sign, std::move(left), (this->*operand)());
    }
    return left;
  }

  Syntax conjunction() { return chain({"and"}, &Parser::negation); }

  Syntax negation() {
    if (const auto sign = take({"not"})) return combine(Form::operation, *sign, negation());
    return comparison();
  }

  Syntax comparison() {
    Syntax left = sum();
    if (const auto sign = take({"==", "!=", "<", "<=", ">", ">="})) {
      return combine(Form::operation, *sign, std::move(left), sum());
    }
    if (const auto sign = take({"between"})) {
      Syntax range = combine(Form::operation, *sign, std::move(left), sum());
      expect("and");
      add_part(range, sum());
      return range;
    }
    const auto negated = take({"not"});
    const auto sign = take({"in"});
    if (!sign && negated) throw unexpected("\"in\"");
    if (!sign) return left;
    Syntax member = combine(Form::operation, *sign, std::move(left), primary());
    return negated ? combine(Form::operation, *negated, std::move(member)) : member;
  }

  Syntax sum() { return chain({"+", "-"}, &Parser::product); }
  Syntax product() { return chain({"*", "/"}, &Parser::signed_term); }

  Syntax signed_term() {
    if (const auto sign = take({"-", "+"})) {
      return combine(Form::operation, *sign, Syntax{Form::number, "0", sign->offset},
                     signed_term());
    }
    Syntax term = primary();
    if (take({"."})) return combine(Form::field, word("a field of a memory"), std::move(term));
    return term;
  }

  Syntax primary() {
    const Token token = peek();
    if (token.sort == Token::Sort::number || token.sort == Token::Sort::quoted) {
      ++next_;
      Syntax literal =
          combine(token.sort == Token::Sort::number ? Form::number : Form::quoted, token);
      literal.number = token.number;
      return literal;
    }
    if (take({"("})) {
      Syntax inner = expression();
      expect(")");
      inner.begin = token.offset;
      inner.end = tokens_[next_ - 1].end();
      return inner;
    }
    if (take({"["})) return with_parts(combine(Form::list, token), "]");
    Syntax named = combine(Form::word, word("a name or a number"));
    return take({"("}) ? with_parts(std::move(named), ")") : named;
  }

  Syntax with_parts(Syntax whole, std::string_view close) {
    if (!take({close})) {
      do {
        add_part(whole, expression_or_comprehension());
      } while (take({","}));
      expect(close);
    }
    whole.end = tokens_[next_ - 1].end();
    return whole;
  }

  std::vector<Token> tokens_;
  std::size_t next_ = 0;
  std::size_t nesting_ = 0;
};

template <typename Rule>
auto parse_whole(std::string_view text, std::size_t offset, Rule rule) {
  Parser parser(text, offset);
  auto result = (parser.*rule)();
  parser.finish();
  return result;
}

}  // namespace

Syntax parse_expression(std::string_view text, std::size_t offset) {
  return parse_whole(text, offset, &Parser::expression_or_comprehension);
}

Syntax parse_loop(std::string_view text) { return parse_whole(text, 0, &Parser::loop); }

EffectSyntax parse_effect(std::string_view text) { return parse_whole(text, 0, &Parser::effect); }

bool is_keyword(std::string_view word) {
  static constexpr std::array<std::string_view, 9> keywords{"and",  "or",  "not", "if",     "then",
                                                            "else", "for", "in",  "between"};
  return std::ranges::count(keywords, word) > 0;
}

}  // namespace troupe
