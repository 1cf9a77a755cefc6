# cmake -DFILES=<paths> -DOUTPUT=<source file> -P EmbedFiles.cmake defines troupe::shipped_files().
set(arrays "")
set(entries "")
set(index 0)
foreach(path IN LISTS FILES)
  file(READ "${path}" hex HEX)
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${hex}")
  string(APPEND arrays "constexpr char file${index}[] = {${bytes}0};\n")
  string(APPEND entries "  {\"${path}\", {file${index}, sizeof file${index} - 1}},\n")
  math(EXPR index "${index} + 1")
endforeach()

file(WRITE "${OUTPUT}" "#include \"scenarios/loader/sources.h\"
namespace troupe {
namespace {
${arrays}constexpr ShippedFile files[] = {
${entries}};
}
std::span<const ShippedFile> shipped_files() { return files; }
}
")
