tumblegrid_module(src/board USES puzzle)
tumblegrid_module(src/grid USES board)
tumblegrid_module(src/play USES board)
tumblegrid_module(src/bot USES board)
