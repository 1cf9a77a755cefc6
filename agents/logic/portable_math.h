// The exponential and the logarithm, with the same bits on every machine.
#pragma once

namespace troupe {

// The standard library's differ in the last bit between platforms, and even between the CPUs that
// one library runs on. That would be enough for a seed to tell another story.

/// For a power of 700 at most.
double exponential(double power);

/// The natural logarithm of a number above 0.
double logarithm(double number);

}  // namespace troupe
