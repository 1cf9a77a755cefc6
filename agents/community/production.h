// How a story looks, and how it is filmed. Nothing here bears on what happens in it.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace troupe {

/// All goes by name, as the events that are filmed do. Lengths are in metres.
struct Production {
  static constexpr double farthest = 10'000;  ///< From the origin, along any axis.

  using Point = std::array<double, 3>;
  using Look = std::map<std::string, std::string>;  ///< Notes for a renderer.

  struct Figure {
    double height = 1.7;
    Look look;
  };

  struct Mark {
    Point at{};
    std::optional<double> heading;  ///< In degrees, from +z toward +x.
    std::string faces;              ///< In place of a heading: somebody with a mark in the set.
  };

  struct Prop {
    std::string kind;
    Point at{};
    Look look;
  };

  struct Set {
    Look look;
    std::map<std::string, Mark> marks;
    std::vector<Prop> props;
  };

  /// In Lua.
  struct Script {
    std::string path;  ///< From the story's folder.
    std::string text;
  };

  std::map<std::string, Figure> figures;
  std::map<std::string, Set> sets;
  std::vector<Script> scripts;
  std::string rapport;  ///< The relation that draws two people together as it rises, if any.
};

}  // namespace troupe
