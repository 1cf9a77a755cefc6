shot("from_below", function(view)
  local bust = geometry.bodies(view.subjects, 0.5)
  local wish = { bearing = geometry.facing(view.subjects[1]), pitch = -25, lens = 40 }
  return geometry.camera(view, bust, wish)
end)

local function accuses(scene)
  return scene.action == "accuse"
end

idiom("accusation", {
  fits = { cue.addressed, accuses },
  during = "looming",
  at_peak = "looming",
  after = { { "cornered", cue.listener_stirred }, "parting" },
  states = {
    looming = { shot = "from_below", on = "speaker", frame = frame.cold, next = "cornered" },
    cornered = { shot = "zoom", on = "listener", lasts = 2.5 },
    parting = {
      layout = layout.apart,
      panels = { { shot = "close_up", on = "speaker" }, { shot = "close_up", on = "listener" } },
    },
  },
})
