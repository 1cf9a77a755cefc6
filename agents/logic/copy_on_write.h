// A value whose copies share their storage until one of them is changed.
#pragma once

#include <memory>
#include <utility>

namespace troupe {

/// Copies of one value must stay on one thread at a time, as a community and its rehearsals do.
template <typename T>
class CopyOnWrite {
 public:
  explicit CopyOnWrite(T value) : value_(std::make_shared<T>(std::move(value))) {}

  const T& operator*() const { return *value_; }
  const T* operator->() const { return value_.get(); }

  T& edit() {
    if (value_.use_count() > 1) value_ = std::make_shared<T>(*value_);
    return *value_;
  }

  bool operator==(const CopyOnWrite& other) const { return *value_ == *other.value_; }

 private:
  std::shared_ptr<T> value_;
};

}  // namespace troupe
