tumblegrid_module(src/puzzle)
tumblegrid_module(src/jigsaw USES puzzle)
