#include "agents/social/culture.h"

namespace troupe {

Symbol Culture::meaning_of(Symbol gesture) const {
  const auto found = std::ranges::find(symbols, gesture, &Sign::gesture);
  return found != symbols.end() ? found->meaning : Symbol{};
}

Symbol Culture::sign_for(Symbol meaning) const {
  const auto found = std::ranges::find(symbols, meaning, &Sign::meaning);
  return found != symbols.end() ? found->gesture : Symbol{};
}

const Custom* Culture::custom_for(ActionId ritual) const {
  const auto found = std::ranges::find(customs, ritual, &Custom::ritual);
  return found != customs.end() ? &*found : nullptr;
}

const Custom::Form& Culture::form_of(const Custom& custom, double gap) const {
  const Custom::Form* form = &custom.forms.front();
  for (const Custom::Form& each : custom.forms) {
    if (each.distance <= power_distance * gap) form = &each;
  }
  return *form;
}

}  // namespace troupe
