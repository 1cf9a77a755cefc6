cmake_minimum_required(VERSION 3.25)
project(Troupe VERSION 0.1.0 DESCRIPTION "A server for communities of believable characters"
  LANGUAGES C CXX)

option(TROUPE_SERVER "Build the server and its clients, and not only the engine" ON)
option(TROUPE_TESTS "Build the tests and the benchmark" ON)
option(TROUPE_TESTS_WITHOUT_GRPC "Build only the tests of the host and the store" OFF)
option(TROUPE_FUZZERS "Link the fuzz targets with libFuzzer, which needs Clang" OFF)
option(TROUPE_WEB "Build the browser client into the server, if npm is there" ON)
option(TROUPE_TCMALLOC "Link the program with TCMalloc, which is faster than the C library" ON)
option(TROUPE_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

add_library(troupe_warnings INTERFACE)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  target_compile_options(troupe_warnings INTERFACE
    -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wno-missing-field-initializers
    $<$<BOOL:${TROUPE_WARNINGS_AS_ERRORS}>:-Werror>)
endif()

include(GNUInstallDirs)
include(cmake/EngineDependencies.cmake)
if(TROUPE_SERVER)
  find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS url)
  find_package(CLI11 CONFIG REQUIRED)
  find_package(prometheus-cpp CONFIG REQUIRED)
  find_package(pugixml CONFIG REQUIRED)
  find_package(gRPC CONFIG REQUIRED)
  find_package(spdlog CONFIG REQUIRED)
  find_library(CSV csv REQUIRED)
  # By its versioned name too: it has no header, and its -dev package conflicts with Clang's libc++.
  if(TROUPE_TCMALLOC)
    find_library(TCMALLOC NAMES tcmalloc_minimal libtcmalloc_minimal.so.4 REQUIRED)
    set(TROUPE_ALLOCATOR "${TCMALLOC}")
  endif()
  pkg_check_modules(edit REQUIRED IMPORTED_TARGET libedit)
  pkg_check_modules(lua REQUIRED IMPORTED_TARGET lua5.4-c++) # Its errors run destructors.
endif()

include(cmake/TroupeLibrary.cmake)

add_subdirectory(agents)
add_subdirectory(scenarios)
add_subdirectory(proto)
add_subdirectory(memory)
if(TROUPE_SERVER)
  add_subdirectory(clients)
endif()
add_subdirectory(server)
include(cmake/Packages.cmake)

if(TROUPE_SERVER AND TROUPE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
