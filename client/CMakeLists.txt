pkg_check_modules(gl REQUIRED IMPORTED_TARGET gl)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
pkg_check_modules(ogre REQUIRED IMPORTED_TARGET OGRE)
pkg_check_modules(openal REQUIRED IMPORTED_TARGET openal)
pkg_check_modules(pango REQUIRED IMPORTED_TARGET pangocairo)
pkg_check_modules(sdl REQUIRED IMPORTED_TARGET sdl2)
pkg_check_modules(secret REQUIRED IMPORTED_TARGET libsecret-1)
pkg_get_variable(OGRE_PLUGINS OGRE plugindir)

# What is where, and how it is lit. It needs no screen.
add_library(sheaf_stage STATIC)
sheaf_folder(sheaf_stage ${CMAKE_CURRENT_SOURCE_DIR}/stage USES world system package protocol)

# What is heard. Only its sources include OpenAL.
add_library(sheaf_sound STATIC)
sheaf_folder(sheaf_sound ${CMAKE_CURRENT_SOURCE_DIR}/sound USES world package protocol waves PRIVATE PkgConfig::openal)

# Runs scripts beside the renderer. It needs no screen.
add_library(sheaf_scripting STATIC)
sheaf_folder(sheaf_scripting ${CMAKE_CURRENT_SOURCE_DIR}/scripting USES world system protocol package script)

# Shapes and edits text in any script. It needs no screen, and only its sources include Pango.
add_library(sheaf_text STATIC)
sheaf_folder(sheaf_text ${CMAKE_CURRENT_SOURCE_DIR}/text USES world package PRIVATE PkgConfig::pango
  PRECOMPILE <pango/pangocairo.h>)

# Draws a stage in a window. Only its sources include Ogre.
add_library(sheaf_view STATIC)
sheaf_folder(sheaf_view ${CMAKE_CURRENT_SOURCE_DIR}/view USES world system package
  PUBLIC sheaf_stage PRIVATE PkgConfig::sdl PkgConfig::ogre PRECOMPILE <Ogre.h>)
target_compile_definitions(sheaf_view PRIVATE OGRE_PLUGINS="${OGRE_PLUGINS}")

# The pages and tags that lie over the picture.
add_library(sheaf_ui STATIC)
sheaf_folder(sheaf_ui ${CMAKE_CURRENT_SOURCE_DIR}/ui USES world system package
  PUBLIC sheaf_view sheaf_scripting sheaf_text PkgConfig::imgui PRIVATE PkgConfig::gl)
target_compile_definitions(sheaf_ui PRIVATE GL_GLEXT_PROTOTYPES)

# The books and pages of the menu, which act for a Player.
add_library(sheaf_screens STATIC)
sheaf_folder(sheaf_screens ${CMAKE_CURRENT_SOURCE_DIR}/screens USES world system package player words PUBLIC sheaf_ui)

# The way into a shard, downloads and the cache. No UI package changes them.
add_library(sheaf_lobby STATIC)
sheaf_folder(sheaf_lobby ${CMAKE_CURRENT_SOURCE_DIR}/lobby USES world system package xmpp online folder
  PUBLIC sheaf_ui PRIVATE PkgConfig::secret PRECOMPILE <imgui.h> <future>)

# The game: joins a Player to the keyboard, the view and the pages.
add_library(sheaf_play STATIC)
sheaf_folder(sheaf_play ${CMAKE_CURRENT_SOURCE_DIR}/play USES world system package player
  PUBLIC sheaf_screens sheaf_sound PRIVATE sheaf_lobby PkgConfig::sdl PRECOMPILE <imgui.h> <future>)

sheaf_program(sheaf-client client USES world system protocol package script player xmpp online folder words local waves
  PRIVATE sheaf_play sheaf_lobby)
sheaf_program(sheaf-portraits client/portraits USES world system PRIVATE sheaf_play)
sheaf_share(shaders ${CMAKE_CURRENT_SOURCE_DIR}/shaders *)
