cmake_minimum_required(VERSION 3.25)
project(Troupe VERSION 0.1.0 LANGUAGES C CXX)

option(TROUPE_TESTS "Build the tests and the benchmark" ON)
option(TROUPE_TESTS_WITHOUT_GRPC "Build only the tests of the host and the store" OFF)
option(TROUPE_FUZZERS "Link the fuzz targets with libFuzzer, which needs Clang" OFF)
option(TROUPE_WEB "Build the browser client into the server, if npm is there" ON)
option(TROUPE_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# A fused multiply-add rounds differently, so that a seed would tell another story on another CPU.
add_compile_options(-ffp-contract=off)

add_library(troupe_warnings INTERFACE)
target_compile_options(troupe_warnings INTERFACE
  -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wno-missing-field-initializers
  $<$<BOOL:${TROUPE_WARNINGS_AS_ERRORS}>:-Werror>)

find_package(Threads REQUIRED)
find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS url)
find_package(CLI11 CONFIG REQUIRED)
find_package(Eigen3 3.4 CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(ICU REQUIRED COMPONENTS i18n uc)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(OpenSSL REQUIRED)
find_package(prometheus-cpp CONFIG REQUIRED)
find_package(Protobuf REQUIRED)
find_package(pugixml CONFIG REQUIRED)
find_package(gRPC CONFIG REQUIRED)
find_package(spdlog CONFIG REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(SQLiteCpp CONFIG REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
find_library(CSV csv REQUIRED)
find_library(STEMMER stemmer REQUIRED)
pkg_check_modules(edit REQUIRED IMPORTED_TARGET libedit)
pkg_check_modules(lua REQUIRED IMPORTED_TARGET lua5.4-c++) # Its errors run destructors.
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-0.1)

include(cmake/TroupeLibrary.cmake)

add_subdirectory(agents)
add_subdirectory(scenarios)
add_subdirectory(proto)
add_subdirectory(memory)
add_subdirectory(clients)
add_subdirectory(server)

if(TROUPE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
