#pragma once

#include "package/store.h"

namespace sheaf {

/// Reads all of an untrusted package in a sandboxed process, and throws an Error with the cause if its scene,
/// an image, a sound or any other file is broken. It waits for that, so call it off the loop.
///
/// The shared packages that it pins are taken from `store`, else from the package's own folder, else from
/// their URLs, and are in `store` once it returns. The package itself is not put there.
void vet_package(const Path& package, const PackageStore& store, const std::stop_token& stop = {});

}  // namespace sheaf
