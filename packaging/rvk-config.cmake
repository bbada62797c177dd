# find_package(rvk) defines rvk::rvk, the static library for riscv64 Linux.
if(NOT TARGET rvk::rvk)
  get_filename_component(_rvk_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
  add_library(rvk::rvk STATIC IMPORTED)
  set_target_properties(rvk::rvk PROPERTIES
    IMPORTED_LOCATION "${_rvk_prefix}/lib/librvk.a"
    INTERFACE_INCLUDE_DIRECTORIES "${_rvk_prefix}/include"
    INTERFACE_LINK_LIBRARIES m)
  unset(_rvk_prefix)
endif()
