find_package(SQLite3 REQUIRED)
find_library(SQLITECPP_LIBRARY SQLiteCpp REQUIRED)

ridgepoint_library(store USES base LINKS ${SQLITECPP_LIBRARY} SQLite::SQLite3 nlohmann_json::nlohmann_json)
