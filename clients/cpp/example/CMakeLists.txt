cmake_minimum_required(VERSION 3.25)
project(Talk LANGUAGES C CXX)

find_package(Troupe 0.1 REQUIRED COMPONENTS client)
add_executable(talk talk.cpp)
target_link_libraries(talk PRIVATE troupe::client)
