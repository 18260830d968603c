tumblegrid_module(src/puzzle)
