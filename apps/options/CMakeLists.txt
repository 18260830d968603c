find_package(Boost CONFIG REQUIRED COMPONENTS program_options)
tumblegrid_module(. USES apps_platform_keys apps_storage libgrid_board libphysics_backends PRIVATE Boost::program_options)
