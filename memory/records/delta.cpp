#include "memory/records/delta.h"

#include <limits>
#include <memory>

#include <zstd.h>

#include "memory/records/codec.h"

namespace troupe {

std::string delta_between(const std::string& before, const std::string& after) {
  // Making one costs more than using it.
  thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(),
                                                                                  ZSTD_freeCCtx);
  if (!context) throw std::bad_alloc();
  constexpr int fast_level = -1;
  ZSTD_CCtx_reset(context.get(), ZSTD_reset_session_only);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, fast_level);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
  ZSTD_CCtx_refPrefix(context.get(), before.data(), before.size());
  std::string room(ZSTD_compressBound(after.size()), '\0');
  const std::size_t size =
      ZSTD_compress2(context.get(), room.data(), room.size(), after.data(), after.size());
  if (ZSTD_isError(size) != 0) throw std::runtime_error(ZSTD_getErrorName(size));
  return room.substr(0, size);
}

std::string after_delta(const std::string& before, const std::string& delta) {
  constexpr std::size_t largest_record = std::numeric_limits<int>::max();
  const std::size_t size = ZSTD_getFrameContentSize(delta.data(), delta.size());
  if (size > largest_record) throw DamagedRecord("an amendment of the snapshot cannot be read");
  const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(),
                                                                     ZSTD_freeDCtx);
  if (!context) throw std::bad_alloc();
  ZSTD_DCtx_refPrefix(context.get(), before.data(), before.size());
  std::string after(size, '\0');
  if (ZSTD_decompressDCtx(context.get(), after.data(), size, delta.data(), delta.size()) != size)
    throw DamagedRecord("an amendment does not fit the snapshot");
  return after;
}

}  // namespace troupe
