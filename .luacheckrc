std = "lua54"
max_line_length = 100
globals = { "cue", "frame", "geometry", "idiom", "layout", "shot" }
files["server/cinema/scripts/library.lua"].globals = { "pairs", "table" }
