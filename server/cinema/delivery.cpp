#include "server/cinema/delivery.h"

#include <algorithm>

#include "memory/records/codec.h"
#include "scenarios/loader/encoding.h"

namespace troupe::cinema {
namespace {

constexpr Duration for_a_breath{600};
constexpr Duration for_a_character{60};  // About 170 words a minute.
constexpr double peaking_intensity = 3;
constexpr double last_third = 2.0 / 3;

/// Parts of a line, as shares of its length.
using Stretch = std::pair<double, double>;

/// Each sentence that ends in an exclamation, or else the end of a line that is strongly felt.
std::vector<Stretch> emphasis_in(const Happening& happening, const v1::Face& face) {
  const std::string& words = happening.words;
  const auto share = [&](std::size_t offset) {
    return static_cast<double>(offset) / static_cast<double>(words.size());
  };
  std::vector<Stretch> stretches;
  std::size_t start = 0;
  for (std::size_t end = 0; end < words.size() && !happening.is_narrated; ++end) {
    if (words[end] == '!') stretches.emplace_back(share(start), share(end + 1));
    if (std::string_view(".!?").find(words[end]) != std::string_view::npos) start = end + 1;
  }
  if (stretches.empty() && face.intensity() >= peaking_intensity)
    stretches.emplace_back(last_third, 1);
  return stretches;
}

/// Peaks that touch become one.
void add_peak(Delivery& delivery, Duration start, Duration finish) {
  constexpr Duration instant{1};
  start = std::min(start, delivery.length - instant);
  finish = std::clamp(finish, start + instant, delivery.length);
  if (delivery.peaks.empty() || delivery.peaks.back().finish < start)
    delivery.peaks.push_back({start, finish});
  delivery.peaks.back().finish = std::max(delivery.peaks.back().finish, finish);
}

}  // namespace

Delivery delivery_of(const Happening& happening, const v1::Face& face,
                     const v1::FilmSceneRequest& request) {
  const Duration estimate =
      for_a_breath + for_a_character * std::ranges::count_if(happening.words, starts_character);
  Delivery delivery{request.has_line_duration() ? decode_duration(request.line_duration())
                                                : std::min(estimate, longest_line)};
  if (happening.actor.empty() || delivery.length == Duration::zero()) return delivery;

  std::vector<Delivery::Peak> peaks;
  for (const v1::Span& span : request.peaks().spans()) {
    const Duration start = decode_duration(span.start());
    peaks.push_back({start, start + decode_duration(span.duration())});
  }
  if (!request.has_peaks()) {
    const auto at = [&](double share) {
      return std::chrono::round<Duration>(delivery.length * share);
    };
    for (const auto& [from, to] : emphasis_in(happening, face)) peaks.push_back({at(from), at(to)});
  }
  std::ranges::sort(peaks, {}, &Delivery::Peak::start);
  for (const Delivery::Peak& peak : peaks) add_peak(delivery, peak.start, peak.finish);
  return delivery;
}

}  // namespace troupe::cinema
