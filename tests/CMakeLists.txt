find_package(Catch2 2 CONFIG REQUIRED)
find_package(benchmark CONFIG REQUIRED)
include(Catch)

add_subdirectory(fuzz)

troupe_library(support NAME test_support USES troupe::gate troupe::batch Catch2::Catch2)
target_compile_definitions(troupe_test_support PUBLIC
  TROUPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" TROUPE_PROGRAM="$<TARGET_FILE:troupe>")

# A unity build joins only tests of one folder, since private names may clash between folders.
file(GLOB_RECURSE all_tests CONFIGURE_DEPENDS "*_test.cpp")
foreach(test IN LISTS all_tests)
  cmake_path(GET test PARENT_PATH folder)
  cmake_path(GET folder FILENAME group)
  set_source_files_properties(${test} PROPERTIES UNITY_GROUP ${group})
endforeach()

file(GLOB tests CONFIGURE_DEPENDS "memory/*_test.cpp" "server/*_test.cpp")
add_executable(troupe_tests ${tests})
set_target_properties(troupe_tests PROPERTIES UNITY_BUILD_MODE GROUP)
target_link_libraries(troupe_tests PRIVATE troupe::test_support Catch2::Catch2WithMain troupe_warnings)
# Tests spend their time in the libraries, and Catch2's macros are slow to optimise.
target_compile_options(troupe_tests PRIVATE -O0)
catch_discover_tests(troupe_tests PROPERTIES
  TIMEOUT 600 FAIL_REGULAR_EXPRESSION "Sanitizer|runtime error:")

# ThreadSanitizer cannot see into Debian's gRPC, and reports hundreds of races that are none.
if(TROUPE_TESTS_WITHOUT_GRPC)
  return()
endif()

find_package(CURL REQUIRED)
troupe_library(end_to_end/support NAME test_client USES troupe::test_support troupe::api_grpc CURL::libcurl)
target_compile_options(troupe_test_client PRIVATE -O0)
target_sources(troupe_tests PRIVATE ${all_tests})
target_link_libraries(troupe_tests PRIVATE troupe::test_client troupe::fuzz_targets troupe::terminal)
add_dependencies(troupe_tests troupe)
catch_discover_tests(troupe_tests TEST_SPEC "[api]" TEST_SUFFIX ", over HTTP" PROPERTIES
  ENVIRONMENT TEST_OVER_HTTP=1 TIMEOUT 600 FAIL_REGULAR_EXPRESSION "Sanitizer|runtime error:")

add_executable(troupe_costs costs/allocations.cpp)
target_link_libraries(troupe_costs PRIVATE troupe::test_support Catch2::Catch2WithMain troupe_warnings)
target_compile_options(troupe_costs PRIVATE -O0)
catch_discover_tests(troupe_costs)

file(GLOB story_tests CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}"
  "${PROJECT_SOURCE_DIR}/scenarios/*/tests.yaml" "${PROJECT_SOURCE_DIR}/docs/examples/*.tests.yaml")
foreach(file IN LISTS story_tests)
  string(REGEX REPLACE "/tests.yaml$|\\.tests" "" story "${file}")
  add_test(NAME "${file}" COMMAND troupe test "${story}" --jobs 1
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
endforeach()

add_executable(troupe_conformance_driver clients/drivers/cpp/driver.cpp)
target_link_libraries(troupe_conformance_driver PRIVATE
  troupe::client nlohmann_json::nlohmann_json troupe_warnings)
target_compile_options(troupe_conformance_driver PRIVATE -O0)

# Debian's packages are installed for its own interpreter, which need not be the first on the path.
find_program(PYTHON python3 HINTS /usr/bin REQUIRED)
foreach(folder tests/end_to_end tests/scenarios tests/clients tests/packages clients/python/tests)
  add_test(NAME "pytest in ${folder}" COMMAND "${PYTHON}" -B -m pytest -q -p no:cacheprovider ${folder}
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
  set_tests_properties("pytest in ${folder}" PROPERTIES
    ENVIRONMENT "TROUPE_PROGRAM=$<TARGET_FILE:troupe>" TIMEOUT 900 COST 30)
endforeach()

if(TROUPE_WEB_FOLDER)
  add_test(NAME "the browser client" COMMAND "${NPM}" test
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/clients/web")
  set_tests_properties("the browser client" PROPERTIES
    ENVIRONMENT "TROUPE_PROGRAM=$<TARGET_FILE:troupe>" TIMEOUT 900 PROCESSORS 2)
endif()

file(GLOB benchmarks CONFIGURE_DEPENDS "benchmarks/*.cpp")
add_executable(troupe_benchmark ${benchmarks})
set_target_properties(troupe_benchmark PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(troupe_benchmark PRIVATE
  troupe::test_client benchmark::benchmark_main nlohmann_json::nlohmann_json troupe_warnings
  ${TROUPE_ALLOCATOR})
add_dependencies(troupe_benchmark troupe)
# The longer lives and the larger towns take minutes.
add_test(NAME "the benchmark runs"
  COMMAND troupe_benchmark --benchmark_min_time=0
          "--benchmark_filter=-recall/100000|/[12]00+/iterations|iterations:1000|/600?/")
set_tests_properties("the benchmark runs" PROPERTIES
  ENVIRONMENT "TROUPE_IMPORTED=${PROJECT_SOURCE_DIR}/docs/examples/lifeboat.yaml"
  FAIL_REGULAR_EXPRESSION "ERROR OCCURRED" COST 60) # It starts early, so as not to finish alone.
