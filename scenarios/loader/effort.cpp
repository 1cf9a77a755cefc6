#include "scenarios/loader/effort.h"

namespace troupe {

double Effort::steps(const Expression& expression) {
  const std::vector<Expression>& operands = expression.operands;
  const bool aggregates = operands.size() == 2 && operands[1].operation == Operation::loop;
  if (aggregates) return steps(operands[1], steps(operands[0]));
  double total = 1;
  for (const Expression& operand : operands) total += steps(operand);
  if (expression.operation == Operation::definition || expression.operation == Operation::fact) {
    total += steps_of_shared(expression.operation, expression.index);
  }
  return total;
}

double Effort::steps(const Expression& loop, double body) {
  if (loop.operation != Operation::loop) return body;
  const double inner = loop.operands.size() > 2 ? steps(loop.operands[2], body) : body;
  return steps(loop.operands[0]) + size_of(loop.operands[0]) * (steps(loop.operands[1]) + inner);
}

double Effort::steps_of_shared(Operation operation, std::uint32_t index) {
  const auto [known, is_new] = shared_.try_emplace({operation, index}, 0);
  if (is_new) {
    known->second = steps(operation == Operation::fact ? vocabulary_.predicates[index].fallback
                                                       : vocabulary_.definitions[index]);
  }
  return known->second;
}

double Effort::size_of(const Expression& domain) const {
  if (domain.operation == Operation::collection) return usual_collection_size;
  return static_cast<double>(domain.operation == Operation::kind
                                 ? directory_.members(KindId{domain.index}).size()
                                 : domain.operands.size());
}

}  // namespace troupe
