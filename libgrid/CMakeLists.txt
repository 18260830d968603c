tumblegrid_module(src/board USES puzzle)
