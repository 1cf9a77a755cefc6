#include "scenarios/loader/playbill.h"

#include "scenarios/loader/sections.h"

namespace troupe {

Playbill read_playbill(const Origin& origin) {
  Diagnostics ignored;
  const Outline outline(origin, {}, ignored);
  const auto text_of = [&](const std::string& section) {
    const Node* node = outline.single(section);
    return node != nullptr ? node->text : "";
  };
  Playbill bill{text_of("title"), text_of("blurb"), text_of("player"), {}, languages_of(outline)};
  for (const Entry& member : outline.entries("cast")) bill.roles.push_back(member.key->text);
  return bill;
}

}  // namespace troupe
