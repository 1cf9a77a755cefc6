-- The idioms that every story has, from the general to the specific.

local establish = { "everyone", cue.unestablished }
local pad = { "hold", cue.short }

local everyone = { shot = "apex3", on = "everyone", frame = frame.plain }
local hold = { shot = "stay" }

local function close_on(part, next)
  return { shot = "close_up", on = part, next = next }
end

local function over_the_shoulder(far, near, next)
  return { shot = "over_the_shoulder", on = { far, near }, next = next }
end

local function both(arrangement, border)
  return {
    panels = {
      { shot = "close_up", on = "speaker", frame = border },
      { shot = "close_up", on = "listener", frame = border },
    },
    layout = arrangement,
  }
end

local apart = both(layout.apart, frame.cold)
local together = both(layout.together, frame.warm)

--- For what nobody on the set does, and for when a scenario's script has failed.
idiom("default", {
  during = "everyone",
  states = { everyone = everyone },
})

idiom("monologue", {
  fits = { cue.soliloquy },
  before = { { "everyone", cue.unestablished, cue.company } },
  during = {
    { "whole", cue.unestablished, cue.unless(cue.company) },
    { "closing_in", cue.rested("zoom") },
    { "whole", cue.rested("full") },
    "face",
  },
  at_peak = { { "closing_in", cue.rested("zoom"), cue.unless(cue.long) }, "face" },
  after = { { "witness", cue.listener_stirred }, pad },
  states = {
    everyone = everyone,
    whole = { shot = "full", on = "speaker", next = "face" },
    closing_in = { shot = "zoom", on = "speaker", lasts = 5 },
    face = close_on("speaker", "opening_out"),
    opening_out = { shot = "zoom", on = "speaker", out = true, next = "face" },
    witness = close_on("listener"),
    hold = hold,
  },
})

idiom("two_talk", {
  fits = { cue.addressed },
  before = { establish },
  during = {
    { "to_speaker", cue.rested("over_the_shoulder") },
    { "two", cue.rested("apex2"), cue.unless(cue.unestablished) },
    "speaker",
  },
  at_peak = { { "speaker", cue.rested("close_up") }, "to_speaker" },
  after = {
    { "together", cue.warming },
    { "apart", cue.cooling },
    { "reaction", cue.listener_stirred },
    pad,
  },
  states = {
    everyone = everyone,
    two = { shot = "apex2", on = { "speaker", "listener" }, next = "speaker" },
    to_speaker = over_the_shoulder(
      "speaker",
      "listener",
      { { "to_listener", cue.long }, "speaker" }
    ),
    to_listener = over_the_shoulder("listener", "speaker", "speaker"),
    speaker = close_on("speaker", "two"),
    reaction = close_on("listener"),
    together = together,
    apart = apart,
    hold = hold,
  },
})

idiom("three_talk", {
  fits = { cue.crowd, cue.talk_goes_round },
  before = { establish },
  during = {
    { "three", cue.rested("apex3"), cue.unless(cue.unestablished) },
    { "to_speaker", cue.addressed, cue.rested("over_the_shoulder") },
    { "two", cue.addressed, cue.rested("apex2") },
    "speaker",
  },
  at_peak = { { "to_speaker", cue.addressed, cue.unless(cue.rested("close_up")) }, "speaker" },
  after = {
    { "together", cue.addressed, cue.warming },
    { "apart", cue.addressed, cue.cooling },
    { "reaction", cue.listener_stirred },
    pad,
  },
  states = {
    everyone = everyone,
    three = {
      shot = "apex3",
      on = { "speaker", "listener", "bystander" },
      frame = frame.plain,
      next = "speaker",
    },
    two = { shot = "apex2", on = { "speaker", "listener" }, next = "speaker" },
    to_speaker = over_the_shoulder("speaker", "listener", "three"),
    speaker = close_on("speaker", { { "round", cue.long }, "three" }),
    round = { shot = "pan", on = { "listener", "bystander" }, lasts = 3, next = "speaker" },
    reaction = close_on("listener"),
    together = together,
    apart = apart,
    hold = hold,
  },
})

idiom("angry_two_talk", {
  fits = { cue.addressed, cue.angry },
  before = { establish },
  during = { { "duel", cue.rested("close_up") }, "bearing_down" },
  at_peak = { { "closing_in", cue.rested("zoom") }, "speaker" },
  after = { { "apart", cue.cooling }, { "reaction", cue.listener_stirred }, pad },
  states = {
    everyone = everyone,
    duel = {
      panels = both(layout.pair, frame.cold).panels,
      layout = layout.pair,
      lasts = 3,
      next = "speaker",
    },
    bearing_down = {
      shot = "over_the_shoulder",
      on = { "speaker", "listener" },
      frame = frame.cold,
      lasts = 2,
      next = "duel",
    },
    closing_in = { shot = "zoom", on = "speaker", frame = frame.cold, lasts = 2, next = "duel" },
    speaker = { shot = "close_up", on = "speaker", frame = frame.cold, lasts = 2, next = "duel" },
    reaction = close_on("listener"),
    apart = apart,
    hold = hold,
  },
})

idiom("bystander_reaction", {
  fits = { cue.crowd, cue.bystander_stirred, cue.bystander_stirred_most },
  before = { establish },
  during = "overheard",
  at_peak = "overheard",
  after = { { "turning", cue.rested("pan") }, "reaction" },
  states = {
    everyone = everyone,
    overheard = {
      panels = {
        { shot = "over_the_shoulder", on = { "speaker", "listener" } },
        { shot = "close_up", on = "bystander" },
      },
      layout = layout.inset,
      lasts = 5,
      next = "speaker",
    },
    speaker = close_on("speaker", "overheard"),
    turning = { shot = "pan", on = { "speaker", "bystander" }, next = "reaction" },
    reaction = close_on("bystander"),
  },
})

--- A blow from a friend. The camera stays on the one who takes it.
idiom("falling_out", {
  fits = { cue.addressed, cue.cooling, cue.shock },
  before = { establish },
  during = { { "to_speaker", cue.rested("over_the_shoulder") }, "speaker" },
  at_peak = "speaker",
  after = { { "sinking_in", cue.rested("zoom"), cue.listener_stirred }, "apart" },
  states = {
    everyone = everyone,
    to_speaker = over_the_shoulder("speaker", "listener", "speaker"),
    speaker = close_on("speaker", "to_speaker"),
    sinking_in = { shot = "zoom", on = "listener", frame = frame.cold, next = "apart" },
    apart = apart,
  },
})

idiom("reconciliation", {
  fits = { cue.addressed, cue.warming, cue.were_at_odds },
  before = { establish },
  during = "to_speaker",
  at_peak = "speaker",
  after = "together",
  states = {
    everyone = everyone,
    to_speaker = over_the_shoulder("speaker", "listener", "to_listener"),
    to_listener = over_the_shoulder("listener", "speaker", "speaker"),
    speaker = close_on("speaker", "to_listener"),
    together = { panels = together.panels, layout = layout.together, next = "reunited" },
    reunited = { shot = "apex2", on = { "speaker", "listener" }, frame = frame.warm },
  },
})
