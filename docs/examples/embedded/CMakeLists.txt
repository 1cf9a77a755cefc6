cmake_minimum_required(VERSION 3.25)
project(Game LANGUAGES C CXX)

find_package(Troupe 0.1 REQUIRED COMPONENTS engine)
add_executable(game game.cpp)
target_link_libraries(game PRIVATE troupe::engine)
