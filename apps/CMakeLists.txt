tumblegrid_module(formats USES board PRIVATE assets fmt::fmt)
