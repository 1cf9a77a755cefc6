// A small story that never ends, and whose text a test can patch.
#pragma once

#include <stdexcept>
#include <string>

namespace troupe::test {

inline const std::string chatter = R"yaml(
title: Chatter
player: Ann
cast:
  Ann:
  Bo:
  Cy:
kinds: {topic: [rain, cats], feeling: [glad]}
relations: {likes: {range: [-99, 99]}}
facts:
  chats: number
  tea_left: {type: number, default: 3}
actions:
  chat: {with: {to: cast, topic: topic}, effects: chats += 1}
motives:
  talk: {for: 'x in cast for t in topic if x != self', do: 'chat(x, t)', urge: 1}
reactions:
  warmed:
    on: chat
    when: self == to
    effects: likes(self, actor) += 1
    remember: {feeling: glad, weight: 0.5, about: topic}
lines: {chat: "About {topic}, {to}."}
hears: {chat: "... {to} ... {topic} ..."}
)yaml";

inline std::string edited(std::string text, const std::string& old, const std::string& fresh) {
  const std::size_t at = text.find(old);
  if (at == std::string::npos) throw std::logic_error("the text has no " + old);
  return text.replace(at, old.size(), fresh);
}

}  // namespace troupe::test
