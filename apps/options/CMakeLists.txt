find_package(Boost REQUIRED COMPONENTS program_options)
tumblegrid_module(. USES apps_storage libphysics_backends PRIVATE libgrid_board Boost::program_options)
