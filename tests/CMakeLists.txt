find_package(Catch2 2 CONFIG REQUIRED)
find_package(benchmark CONFIG REQUIRED)
include(Catch)

add_subdirectory(fuzz)

troupe_library(support NAME test_support USES troupe::host troupe::batch troupe::api_grpc Catch2::Catch2)
target_compile_definitions(troupe_test_support PUBLIC
  TROUPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" TROUPE_PROGRAM="$<TARGET_FILE:troupe>")

file(GLOB_RECURSE tests CONFIGURE_DEPENDS "*_test.cpp")
add_executable(troupe_tests ${tests})
target_link_libraries(troupe_tests PRIVATE
  troupe::test_support troupe::terminal Catch2::Catch2WithMain troupe_warnings)
# Tests spend their time in the libraries, and Catch2's macros are slow to optimise.
target_compile_options(troupe_tests PRIVATE -O0)
add_dependencies(troupe_tests troupe)
catch_discover_tests(troupe_tests PROPERTIES TIMEOUT 300)

add_executable(troupe_benchmark
  benchmarks/core_benchmark.cpp benchmarks/planner_benchmark.cpp benchmarks/recall_benchmark.cpp
  benchmarks/stand_in_benchmark.cpp benchmarks/understanding_benchmark.cpp)
target_link_libraries(troupe_benchmark PRIVATE
  troupe::test_support benchmark::benchmark_main nlohmann_json::nlohmann_json troupe_warnings)
add_custom_target(benchmark COMMAND troupe_benchmark --benchmark_min_time=3 USES_TERMINAL)
# The longer lives and the larger towns take minutes.
add_test(NAME "the benchmark runs"
  COMMAND troupe_benchmark --benchmark_min_time=0
          "--benchmark_filter=-recall/100000|/[12]00+/iterations|iterations:1000")
set_tests_properties("the benchmark runs" PROPERTIES FAIL_REGULAR_EXPRESSION "ERROR OCCURRED")
