# For the includes stage. Only the standard library's headers are asked for, since those change under us; they are the
# ones with no suffix. Any of them declares std::size_t.
Checks: '-*,misc-include-cleaner'
WarningsAsErrors: '*'
CheckOptions:
  misc-include-cleaner.UnusedIncludes: false
  misc-include-cleaner.IgnoreHeaders: '.*\.h(pp)?;cstddef'
