appId: games.phalanx.cabinet
directories:
  output: release
artifactName: phalanx-${version}-${os}-${arch}.${ext}
icon: assets/icon.png
publish: null
# A deb is not built without a home page, and the game has none.
extraMetadata:
  homepage: https://phalanx.invalid

# Everything but serialport is bundled into dist/. Sounds and fonts are in the built page.
files:
  - dist/electron.js
  - dist/preload.js
  - dist/page/**
  - dist/third-party-notices.txt
  - assets/*/*.{yaml,xml,txt}
  - recordings/*
  - '!**/*.{map,md}'
  # serialport ships its binding built for every platform, so its sources and their headers are dead weight.
  - '!node_modules/@serialport/bindings-cpp/{src,binding.gyp}'
  - '!**/node-addon-api/**'
npmRebuild: false
electronLanguages: [en-US, en]

electronFuses:
  runAsNode: false
  enableCookieEncryption: false # The game has no cookies, and this would ask for a keyring's password.
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true

linux:
  executableName: phalanx
  category: Game;ArcadeGame
  maintainer: The Phalanx developers
  target:
    - { target: deb, arch: [x64, arm64] }
    - { target: AppImage, arch: [x64, arm64] }
  extraResources:
    - { from: packaging/kiosk, to: kiosk, filter: ['!*.cmd'] }
deb:
  # Electron needs these too. A desktop has them, and a bare cabinet may not.
  fpm: [--depends, libgbm1, --depends, 'libasound2t64 | libasound2']

win:
  target:
    - { target: nsis, arch: [x64] }
    - { target: zip, arch: [x64] }
  extraResources:
    - { from: packaging/kiosk, to: kiosk, filter: ['*.cmd'] }
nsis:
  perMachine: true

mac:
  category: public.app-category.arcade-games
  target:
    - { target: dmg, arch: [x64, arm64] }
