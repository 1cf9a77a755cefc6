add_library(troupe_client STATIC cpp/troupe/client.cpp cpp/troupe/connection.cpp cpp/troupe/watch.cpp)
add_library(troupe::client ALIAS troupe_client)
target_include_directories(troupe_client PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/cpp>")
target_link_libraries(troupe_client PUBLIC troupe::api_grpc
  PRIVATE $<BUILD_INTERFACE:Boost::headers> $<BUILD_INTERFACE:troupe_warnings>)

troupe_library(terminal USES troupe::client fmt::fmt PkgConfig::edit PkgConfig::utf8proc)

# The browser client, which the server builds in. Without npm the server has a page that says so.
find_program(NPM npm)
if(NOT TROUPE_WEB OR NOT NPM)
  message(STATUS "The browser client is left out")
  return()
endif()

set(here "${CMAKE_CURRENT_SOURCE_DIR}")
set(built "${CMAKE_CURRENT_BINARY_DIR}/web")
add_custom_command(
  OUTPUT "${here}/node_modules/.package-lock.json"
  COMMAND "${NPM}" ci --no-audit --no-fund --ignore-scripts
  WORKING_DIRECTORY "${here}"
  DEPENDS "${here}/package-lock.json"
  VERBATIM)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS
  "web/src/*" "web/scripts/*" "typescript/src/*" "typescript/scripts/*"
  "${PROJECT_SOURCE_DIR}/proto/troupe/v1/*.proto")
list(FILTER sources EXCLUDE REGEX "/src/generated/")
add_custom_command(
  OUTPUT "${built}/index.html"
  COMMAND "${CMAKE_COMMAND}" -E rm -rf "${built}"
  COMMAND "${NPM}" run --silent build -- "${built}"
  WORKING_DIRECTORY "${here}"
  DEPENDS "${here}/node_modules/.package-lock.json" ${sources}
  VERBATIM)
add_custom_target(troupe_web DEPENDS "${built}/index.html")
set(TROUPE_WEB_FOLDER "${built}" PARENT_SCOPE)
