// Films made-up happenings, and looks through the cameras.
#pragma once

#include <map>

#include "server/cinema/cinematographer.h"
#include "tests/support/messages.h"
#include "tests/support/stage.h"

namespace troupe::test {

/// A story of Ann, Bo, Cy and more, who like each other from -3 to 3, in a hall and a yard.
/// `script` is imported as `own.lua`.
Loaded load_studio(const std::string& more_yaml = "", const std::string& script = "");

class Studio {
 public:
  explicit Studio(const std::string& more_yaml = "", const std::string& script = "")
      : scenario(compiled(load_studio(more_yaml, script))) {}

  /// Films `happening`, after the scene that was filmed last. `directions` is a request as text.
  v1::Scene film(const std::string& directions = "");

  void stir(const std::string& who, const std::string& emotion, double intensity,
            const std::string& target);

  /// Of Bo's liking for Ann.
  void shift(double before, double after, bool unexpected = false);

  std::shared_ptr<const Scenario> scenario;
  cinema::Happening happening{.place = "hall",
                              .present = {"Ann", "Bo"},
                              .actor = "Ann",
                              .addressee = "Bo",
                              .words = "I have been meaning to tell you something."};
  v1::Scene previous;
};

double seconds_in(const google::protobuf::Duration& duration);
std::vector<v1::Shot> all_shots(const v1::Scene& scene);

/// Where a point at this share of her height appears, at this share of the way through the shot.
/// The panel runs from -1 to 1 both ways, and what is behind the camera is infinitely far out.
std::pair<double, double> on_screen(const v1::Figure& figure, double level, const v1::Panel& panel,
                                    double progress, double aspect);

}  // namespace troupe::test
