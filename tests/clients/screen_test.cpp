#include "clients/terminal/screen.h"

#include <catch2/catch.hpp>

namespace troupe::test {
namespace {

TEST_CASE("text wraps at words, by columns, under its indent") {
  CHECK(Screen{.width = 12}.flow("åäö åäö åäö\nend", 2) == "åäö åäö\n  åäö\n  end");
  CHECK(Screen{.width = 8}.flow("美咲 美咲") == "美咲\n美咲");
  CHECK(Screen{}.flow("never wrapped at all") == "never wrapped at all");
}

TEST_CASE("only a styled screen gets escape codes") {
  CHECK(Screen{}.emphasize(Emphasis::bold, "x") == "x");
  CHECK(Screen{.styled = true}.emphasize(Emphasis::bold, "x") == "\x1b[1mx\x1b[0m");
}

}  // namespace
}  // namespace troupe::test
