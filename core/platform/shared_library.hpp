#pragma once

namespace parsmith {

// A function of a library that is loaded when first asked for, and then stays. Null if either is missing. The
// library is named as its makers do, such as "cairo", with the version of its interface.
void* findInLibrary(const char* library, int version, const char* function);

}  // namespace parsmith
