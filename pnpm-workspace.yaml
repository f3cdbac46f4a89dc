packages:
  - packages/*
  - editors/vscode
  - netbook
  - examples/support-app

onlyBuiltDependencies:
  - esbuild

# Makes the packages, and `ain`, reachable from the root. As `workspace:` dependencies there, they would
# stop npm from installing this repository from git.
publicHoistPattern:
  - "@ain/*"

# The root's optional dependencies are for an app that installs it from git: see scripts/libraries.mjs.
ignoredOptionalDependencies:
  - "@ain/*"
