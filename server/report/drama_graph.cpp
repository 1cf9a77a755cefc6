#include "server/report/drama_graph.h"

#include <sstream>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/core.h>

namespace troupe {
namespace {

/// Each text starts a line, and is wrapped. Graphviz reads backslashes and entities in a label.
std::string label_of(const std::vector<std::string>& texts) {
  constexpr std::size_t width = 36;
  std::string label;
  for (const std::string& text : texts) {
    std::istringstream words(text);
    std::size_t column = label.empty() ? 0 : width;
    for (std::string word; words >> word; column += word.size() + 1) {
      const bool wraps = column > 0 && column + word.size() > width;
      if (column > 0) label += wraps ? "\\n" : " ";
      if (wraps) column = 0;
      for (const auto& [sign, escaped] :
           {std::pair("\\", R"(\\)"), std::pair("\"", R"(\")"), std::pair("&", "&amp;")})
        boost::replace_all(word, sign, escaped);
      label += word;
    }
  }
  return fmt::format("label=\"{}\"", label);
}

void write_state(const Directory& names, const Arc& arc, std::size_t number, std::size_t index,
                 std::ostream& out) {
  const DramaState& state = arc.states[index];
  std::vector<std::string> texts{names.text(state.name)};
  if (state.patience) texts.push_back(fmt::format("patience {}", *state.patience));
  out << fmt::format("    s{}_{} [{}{}{}]\n", number, index, label_of(texts),
                     state.ending ? " peripheries=2" : "",
                     state.undesirable ? " color=firebrick fontcolor=firebrick" : "");
  for (const Transition& transition : state.transitions) {
    texts = {transition.condition_text};
    if (transition.least_turns > 0)
      texts.push_back(fmt::format("after {} turns", transition.least_turns));
    out << fmt::format("    s{0}_{1} -> s{0}_{2} [{3}]\n", number, index, transition.target,
                       label_of(texts));
  }
}

}  // namespace

void write_drama_graph(const Scenario& scenario, std::ostream& out) {
  const Directory& names = *scenario.directory;
  out << "digraph drama {\n  fontname=Helvetica\n  node [shape=box style=rounded "
         "fontname=Helvetica]\n"
         "  edge [fontname=Helvetica fontsize=10]\n";
  for (std::size_t number = 0; number < scenario.arcs.size(); ++number) {
    const Arc& arc = scenario.arcs[number];
    out << fmt::format(
        "  subgraph cluster_{0} {{\n    {1}\n    start{0} [shape=point]\n    start{0} -> s{0}_0\n",
        number, label_of({names.text(arc.name)}));
    for (std::size_t index = 0; index < arc.states.size(); ++index)
      write_state(names, arc, number, index, out);
    std::vector<std::string> notes;
    notes.reserve(arc.milestones.size() + arc.never.size());
    for (const Milestone& milestone : arc.milestones)
      notes.push_back("beat: " + names.text(milestone.name));
    for (const NamedExpression& rule : arc.never)
      notes.push_back("never: " + names.text(rule.name));
    for (const Effector& effector : arc.effectors)
      notes.push_back("effector: " + names.text(effector.name));
    if (!notes.empty())
      out << fmt::format("    notes{} [shape=note style=solid fontsize=10 {}]\n", number,
                         label_of(notes));
    out << "  }\n";
  }
  out << "}\n";
}

}  // namespace troupe
