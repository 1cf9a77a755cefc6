// A game with no server. Its player greets the party, and game.db keeps what everybody remembers.

#include <iostream>

#include <troupe/engine.h>

int main() try {
  troupe::Engine party("game.db", troupe::shipped_story("party").value(), 1);
  const troupe::Symbol karin = party.role("Karin");

  const auto listen = [&] {
    for (int turn = 0; turn < 4 && party.step() == troupe::Session::Stop::turn_played;) ++turn;
    for (const troupe::v1::Event& event : party.take_events()) {
      if (event.has_turn())
        std::cout << event.turn().act().actor() << ": " << event.turn().line() << '\n';
    }
  };
  party.submit(troupe::input::Join{karin});
  listen();
  party.submit(troupe::input::Say{karin, "Hi, you two!"});
  listen();
  std::cout << "Played " << party.community().turn << " turns so far.\n";
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
