# How English is typed.
typing: {}
