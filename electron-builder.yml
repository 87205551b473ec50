appId: org.lanedesk.desk
artifactName: lanedesk-${version}-${os}-${arch}.${ext}
directories:
  buildResources: resources
publish: null

files:
  - out
  - '!out/main/browser-host.js'
  - '!out/main/drill.js'
  - resources/window-icon.png
  - '!node_modules/node-addon-api'
  - '!node_modules/better-sqlite3/{build,deps,src,prebuilds/*}'
  # ${os} is the target's, as win or linux. ${platform} would be that of the PC that builds.
  - node_modules/better-sqlite3/prebuilds/${os}{,32}-${arch}.node
extraResources: [docs]
extraMetadata:
  # A .deb must name a home page, and the manual is the only one there is.
  homepage: file:///opt/Lanedesk/resources/docs
asarUnpack:
  - '**/*.node'
# better-sqlite3 ships Node-API binaries, which load in any Electron.
npmRebuild: false

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false

win:
  target: nsis
  extraFiles:
    - { from: resources/lanedesk.cmd, to: bin/lanedesk.cmd }
nsis:
  # For the one user, so that it needs no administrator.
  perMachine: false
  deleteAppDataOnUninstall: false

linux:
  target: [deb, tar.gz]
  executableName: lanedesk
  category: Office
  maintainer: The Lanedesk authors
deb:
  recommends: [cups-client]
