find_package(Boost REQUIRED COMPONENTS program_options)
tumblegrid_module(. USES apps_storage libgrid_board libphysics_backends PRIVATE Boost::program_options)
