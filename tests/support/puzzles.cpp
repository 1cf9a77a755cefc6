#include "tests/support/puzzles.h"

#include <fmt/core.h>

namespace troupe::test {
namespace {

/// Successive draws from one stream.
class Draws {
 public:
  explicit Draws(Dice dice) : dice_(dice) {}

  std::size_t below(std::size_t count) { return dice_.keyed(++drawn_).below(count); }
  const std::string& pick(const Names& names) { return names[below(names.size())]; }

 private:
  Dice dice_;
  std::uint64_t drawn_ = 0;
};

/// Where each block is. With `tops`, also which are clear.
Names towers(Names blocks, bool tops, Draws& draws) {
  Names atoms;
  Names clear;
  while (!blocks.empty()) {
    const std::string block = draws.pick(blocks);
    std::erase(blocks, block);
    const std::string under = clear.empty() || draws.below(5) == 0 ? "" : draws.pick(clear);
    atoms.push_back(under.empty() ? "down " + block : fmt::format("on {} {}", block, under));
    std::erase(clear, under);
    clear.push_back(block);
  }
  for (const std::string& block : tops ? clear : Names{}) atoms.push_back("clear " + block);
  return atoms;
}

std::vector<Puzzle::Operator> moves() {
  return {{"move",
           {"b block", "x block", "y block"},
           {"on b x", "clear b", "clear y"},
           {"on b y", "clear x", "not on b x", "not clear y"}},
          {"raise",
           {"b block", "y block"},
           {"down b", "clear b", "clear y"},
           {"on b y", "not down b", "not clear y"}},
          {"lower",
           {"b block", "x block"},
           {"on b x", "clear b"},
           {"down b", "clear x", "not on b x"}}};
}

std::vector<Puzzle::Operator> hand_moves() {
  return {{"pick_up",
           {"x block"},
           {"clear x", "down x", "empty"},
           {"held x", "not clear x", "not down x", "not empty"}},
          {"put_down", {"x block"}, {"held x"}, {"not held x", "clear x", "down x", "empty"}},
          {"stack",
           {"x block", "y block"},
           {"held x", "clear y"},
           {"not held x", "not clear y", "clear x", "empty", "on x y"}},
          {"unstack",
           {"x block", "y block"},
           {"on x y", "clear x", "empty"},
           {"held x", "clear y", "not clear x", "not empty", "not on x y"}}};
}

Names literals(std::size_t count, const Names& terms, Draws& draws) {
  Names result(count);
  for (std::string& literal : result) {
    const std::size_t arity = draws.below(3);
    literal = draws.below(3) == 0 ? "not " : "";
    literal += draws.pick(arity == 0 ? Names{"p", "q"} : arity == 1 ? Names{"r", "s"} : Names{"t"});
    for (std::size_t index = 0; index < arity; ++index) literal += " " + draws.pick(terms);
  }
  return result;
}

}  // namespace

Puzzle sussman_anomaly() {
  return {{{"block", {"A", "B", "C"}}},
          moves(),
          {"on C A", "down A", "down B", "clear B", "clear C"},
          {"on A B", "on B C"}};
}

Puzzle spare_tyre() {
  return {{{"tyre", {"flat", "spare"}}, {"spot", {"axle", "boot"}}},
          {{"remove", {"t tyre", "s spot"}, {"at t s"}, {"not at t s", "loose t"}},
           {"put_on", {"t tyre"}, {"loose t", "not at flat axle"}, {"not loose t", "at t axle"}},
           {"leave_overnight",
            {},
            {},
            {"not loose spare", "not loose flat", "not at spare boot", "not at spare axle",
             "not at flat axle", "not at flat boot"}}},
          {"at flat axle", "at spare boot"},
          {"at spare axle"}};
}

Puzzle gripper(int balls) {
  Puzzle puzzle{{{"room", {"A", "B"}}, {"hand", {"left", "right"}}},
                {{"walk", {"x room", "y room"}, {"inside x"}, {"inside y", "not inside x"}},
                 {"pick",
                  {"b ball", "r room", "h hand"},
                  {"at b r", "inside r", "free h"},
                  {"holds h b", "not at b r", "not free h"}},
                 {"drop",
                  {"b ball", "r room", "h hand"},
                  {"holds h b", "inside r"},
                  {"not holds h b", "at b r", "free h"}}},
                {"inside A", "free left", "free right"}};
  for (int number = 1; number <= balls; ++number) {
    const std::string& ball = puzzle.kinds["ball"].emplace_back(fmt::format("ball{}", number));
    puzzle.start.insert("at " + ball + " A");
    puzzle.goal.push_back("at " + ball + " B");
  }
  return puzzle;
}

Puzzle blocks_world(int blocks, bool with_a_hand, Dice dice) {
  Draws draws(dice);
  Names names(static_cast<std::size_t>(blocks));
  for (std::size_t index = 0; index < names.size(); ++index)
    names[index] = fmt::format("B{}", index);
  const Names start = towers(names, true, draws);
  Puzzle puzzle{{{"block", names}},
                with_a_hand ? hand_moves() : moves(),
                {start.begin(), start.end()},
                towers(names, false, draws)};
  if (with_a_hand) puzzle.start.insert("empty");
  return puzzle;
}

Puzzle random_puzzle(Dice dice) {
  Draws draws(dice);
  const Names things{"A", "B"};
  Puzzle puzzle{{{"thing", things}}};
  for (std::size_t left = 8 + draws.below(5); left > 0; --left) {
    const bool two = draws.below(2) == 0;
    const Names terms = two ? Names{"x", "y"} : Names{"x", "A"};
    puzzle.operators.push_back(
        {fmt::format("op{}", left), two ? Names{"x thing", "y thing"} : Names{"x thing"},
         literals(1 + draws.below(2), terms, draws), literals(1 + draws.below(3), terms, draws)});
  }
  for (const std::string& literal : literals(5, things, draws)) {
    if (!literal.starts_with("not ")) puzzle.start.insert(literal);
  }
  puzzle.goal = literals(3 + draws.below(2), things, draws);
  return puzzle;
}

}  // namespace troupe::test
