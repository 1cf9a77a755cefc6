#include "scenarios/loader/loader.h"

#include "scenarios/loader/clauses.h"
#include "scenarios/loader/declarations.h"
#include "scenarios/loader/script_reader.h"
#include "scenarios/loader/sections.h"

namespace troupe {
namespace {

void read_frame(Lexicon& lexicon, const Outline& outline, ScriptReader& script) {
  Scenario& scenario = lexicon.scenario;
  if (const Node* title = outline.single("title");
      title != nullptr && lexicon.reader.is_text(*title)) {
    scenario.title = title->text;
  }
  if (const Node* blurb = outline.single("blurb")) lexicon.reader.is_text(*blurb);
  if (const Node* role = outline.single("player")) {
    scenario.player_role = lexicon.member(*role, KindId::cast);
  }
  if (const Node* ends = outline.single("ends")) {
    scenario.end_condition = read_condition(lexicon, ends, {Asker::anyone, {}, "ends"});
  }
  if (const Node* identified = outline.single("identified")) {
    scenario.rules.identified =
        read_condition(lexicon, identified, {Asker::character, {{"x"}}, "identified"});
  }
  scenario.opening = script.narration(outline.single("opening"), "opening");
  scenario.closing = script.narration(outline.single("closing"), "closing");
}

Scenario compile(const Outline& outline, const Overrides& overrides, Diagnostics& diagnostics,
                 std::vector<StringRow>& strings, const Epilogue& epilogue) {
  Lexicon lexicon(diagnostics);
  declare_names(lexicon, outline);
  declare_cultures(lexicon, outline);
  declare_actions(lexicon, outline);
  declare_goals(lexicon, outline);
  declare_episodes(lexicon, outline);
  declare_stand_ins(lexicon, outline);
  read_settings(lexicon, outline, overrides);
  read_languages(lexicon, outline);
  declare_vocabulary(lexicon, outline);
  ScriptReader script(lexicon, outline);
  read_actions(lexicon, outline, script);
  read_motives(lexicon, outline);
  tie_actions_to_motives(lexicon, outline);
  read_reactions(lexicon, outline);
  read_goals(lexicon, outline);
  read_episodes(lexicon, outline, script);
  read_drama(lexicon, outline, script);
  read_stand_ins(lexicon, outline, script);
  read_frame(lexicon, outline, script);
  script.read_words();
  strings = std::move(script.strings.rows);
  read_hears(lexicon, outline);
  read_bots(lexicon, outline);
  read_production(lexicon, outline);
  read_start(lexicon, outline);
  read_temperaments(lexicon, outline);
  read_drives(lexicon, outline);
  read_cultures(lexicon, outline);
  read_answer_sheets(lexicon, outline);
  read_measures(lexicon, outline);
  note_declarations(lexicon, outline, strings);
  if (epilogue && diagnostics.empty()) epilogue(lexicon);
  for (const auto& [text, word] : lexicon.words) {
    if (word.sort == Word::Sort::name)
      lexicon.scenario.names.push_back(word.meaning.constant.name());
  }
  lexicon.scenario.directory = std::make_shared<const Directory>(std::move(lexicon.directory));
  return std::move(lexicon.scenario);
}

}  // namespace

std::string Loaded::report() const {
  std::string text;
  for (const Diagnostic& error : errors) text += error.render();
  return text;
}

Loaded load_scenario(const Origin& origin, const Overrides& overrides, const Epilogue& epilogue) {
  Diagnostics diagnostics;
  const Outline outline(origin, overrides, diagnostics);
  Loaded loaded{.sources = {origin.main_file, outline.texts(), overrides}};
  if (outline.complete()) {
    loaded.languages = languages_of(outline);
    Scenario scenario = compile(outline, overrides, diagnostics, loaded.strings, epilogue);
    if (diagnostics.empty()) {
      loaded.scenario = std::make_shared<const Scenario>(std::move(scenario));
    }
  }
  loaded.errors = diagnostics.sorted();
  loaded.warnings = diagnostics.warnings();
  return loaded;
}

Loaded load_scenario(const Sources& sources) {
  return load_scenario(origin_in_memory(sources.files, sources.main_file), sources.overrides);
}

}  // namespace troupe
