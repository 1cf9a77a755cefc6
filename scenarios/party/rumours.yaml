# What each girl has heard: three things about classmates, and one thing that each friend said of the other.

definitions:
  # A rumour belongs with the guest list. If none came out then, one that spares the guests will do later.
  rumour_is_timely(r): >
    if is_tale(r) then topics_done >= 2 and not any(m.actor == self and m.action in [intervene, make_peace] for m in recent)
    else if topics_done == 0 then suggestions > 0 and mooted == none and open(rumour_about(r)) and list_is_still_short
    else (slant(r) > 0 or not chosen(rumour_about(r))) and mooted == none and not any(passed_on(told) for told in rumour)

extras:
  hugo_rumour: {is: rumour, heard_by: Karin, rumour_about: Hugo}
  viktor_rumour: {is: rumour, heard_by: Karin, rumour_about: Viktor}
  moa_rumour: {is: rumour, heard_by: Karin, rumour_about: Moa, slant: 1}
  sofia_rumour: {is: rumour, heard_by: Ebba, rumour_about: Sofia}
  oskar_rumour: {is: rumour, heard_by: Ebba, rumour_about: Oskar}
  leila_rumour: {is: rumour, heard_by: Ebba, rumour_about: Leila, slant: 1}
  niklas_rumour: {is: rumour, heard_by: Tove, rumour_about: Niklas}
  saga_rumour: {is: rumour, heard_by: Tove, rumour_about: Saga}
  linnea_rumour: {is: rumour, heard_by: Tove, rumour_about: Linnea, slant: 1}

  ebba_on_tove: {is: rumour, heard_by: Karin, rumour_about: Ebba, rumour_wrongs: Tove}
  tove_on_ebba: {is: rumour, heard_by: Karin, rumour_about: Tove, rumour_wrongs: Ebba}
  karin_on_tove: {is: rumour, heard_by: Ebba, rumour_about: Karin, rumour_wrongs: Tove}
  tove_on_karin: {is: rumour, heard_by: Ebba, rumour_about: Tove, rumour_wrongs: Karin}
  karin_on_ebba: {is: rumour, heard_by: Tove, rumour_about: Karin, rumour_wrongs: Ebba}
  ebba_on_karin: {is: rumour, heard_by: Tove, rumour_about: Ebba, rumour_wrongs: Karin}
