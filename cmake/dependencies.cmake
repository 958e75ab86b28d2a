# The libraries that the servers and the command line need. The client finds its own.

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(OpenSSL REQUIRED)

pkg_check_modules(curl REQUIRED IMPORTED_TARGET libcurl)
pkg_check_modules(encoders REQUIRED IMPORTED_TARGET libturbojpeg vorbisenc vorbis ogg)
pkg_check_modules(gloox REQUIRED IMPORTED_TARGET gloox)
pkg_check_modules(highway REQUIRED IMPORTED_TARGET libhwy)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
pkg_check_modules(icu REQUIRED IMPORTED_TARGET icu-uc icu-i18n)
pkg_check_modules(media REQUIRED IMPORTED_TARGET spng libturbojpeg sndfile ogg)
pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(toml REQUIRED IMPORTED_TARGET tomlplusplus)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip)
find_library(RECAST Recast REQUIRED)
find_library(MYSQL_CONNECTOR mysqlcppconn REQUIRED)

# pkg-config gives the system's Python, where a search of PATH could find a pyenv.
pkg_check_modules(python REQUIRED IMPORTED_TARGET python3-embed)
pkg_get_variable(PYTHON_HOME python3-embed prefix)
