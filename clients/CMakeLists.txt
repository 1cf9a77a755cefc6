troupe_library(terminal USES troupe::api_grpc fmt::fmt PkgConfig::edit PkgConfig::utf8proc)

# The browser client, which the server builds in. Without npm the server has a page that says so.
find_program(NPM npm)
if(NOT TROUPE_WEB OR NOT NPM)
  message(STATUS "The browser client is left out")
  return()
endif()

set(web "${CMAKE_CURRENT_SOURCE_DIR}/web")
set(built "${CMAKE_CURRENT_BINARY_DIR}/web")
add_custom_command(
  OUTPUT "${web}/node_modules/.package-lock.json"
  COMMAND "${NPM}" ci --no-audit --no-fund --ignore-scripts
  WORKING_DIRECTORY "${web}"
  DEPENDS "${web}/package-lock.json"
  VERBATIM)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS
  "${web}/src/*" "${web}/scripts/*" "${PROJECT_SOURCE_DIR}/proto/troupe/v1/*.proto")
list(FILTER sources EXCLUDE REGEX "/src/generated/")
add_custom_command(
  OUTPUT "${built}/index.html"
  COMMAND "${CMAKE_COMMAND}" -E rm -rf "${built}"
  COMMAND "${NPM}" run --silent build -- "${built}"
  WORKING_DIRECTORY "${web}"
  DEPENDS "${web}/node_modules/.package-lock.json" ${sources}
  VERBATIM)
add_custom_target(troupe_web DEPENDS "${built}/index.html")
set(TROUPE_WEB_FOLDER "${built}" PARENT_SCOPE)
