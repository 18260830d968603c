tumblegrid_module(formats USES board PRIVATE assets fmt::fmt)

find_package(SQLite3 REQUIRED)
tumblegrid_module(storage PRIVATE SQLite::SQLite3 fmt::fmt)
