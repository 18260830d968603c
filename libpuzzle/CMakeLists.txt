tumblegrid_module(base USES fmt::fmt)
tumblegrid_module(puzzle USES libpuzzle_base)
tumblegrid_module(jigsaw USES libpuzzle_puzzle)
