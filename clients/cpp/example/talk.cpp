// Joins the party as Karin, and greets the others. Usage: talk [ADDRESS]

#include <iostream>

#include <troupe/client.h>

int main(int argc, char** argv) try {
  troupe::client::Client client({.address = argc > 1 ? argv[1] : "127.0.0.1:50051"});
  troupe::client::Community party = client.create("party", {.seed = 1});
  troupe::client::Role karin = party.join("Karin");

  const auto listen = [&] {
    const troupe::v1::StepCommunityResponse stepped = party.step(4, "Karin");
    for (const troupe::v1::Event& event : stepped.events()) {
      if (event.has_turn())
        std::cout << event.turn().act().actor() << ": " << event.turn().line() << '\n';
    }
  };
  listen();
  karin.say("Hi, you two!");
  listen();
  party.remove();
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
