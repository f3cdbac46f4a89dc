packages:
  - packages/*
  - examples/server

onlyBuiltDependencies:
  - esbuild
