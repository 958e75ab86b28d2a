// Each adds its part of sheaf.kit._native.
#pragma once

#include <pybind11/pybind11.h>

namespace sheaf::kit {

void bind_sounds(pybind11::module_& module);
void bind_swatches(pybind11::module_& module);

}  // namespace sheaf::kit
