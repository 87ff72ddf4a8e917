name: Packages

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  LUZHANQI_SERVER: ${{ vars.LUZHANQI_SERVER }}

jobs:
  android:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/set-up
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
      - name: Build the APK and the AAB
        env:
          KEYSTORE_BASE64: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          ANDROID_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
          ANDROID_KEY_ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
        run: |
          if [ -n "$KEYSTORE_BASE64" ]; then
            export ANDROID_KEYSTORE="$RUNNER_TEMP/release.keystore"
            base64 --decode <<<"$KEYSTORE_BASE64" >"$ANDROID_KEYSTORE"
          fi
          NDK_HOME="$ANDROID_NDK_LATEST_HOME" npm run android
      - uses: actions/upload-artifact@v5
        with:
          name: android
          path: |
            gen/android/app/build/outputs/apk/universal/release/*.apk
            gen/android/app/build/outputs/bundle/universalRelease/*.aab
          if-no-files-found: error

  # On a fresh runner, since the build leaves too little disk for an emulator.
  android-smoke-test:
    needs: android
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          name: android
      - name: Let the emulator use KVM
        run: sudo chmod a+rw /dev/kvm
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 35
          target: google_apis
          arch: x86_64
          profile: pixel_6
          script: scripts/phones/smoke-test apk/universal/release/app-universal-release.apk

  ios:
    runs-on: macos-latest
    timeout-minutes: 90
    env:
      CAN_SIGN: ${{ secrets.IOS_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/set-up
      - name: Build for the simulator
        run: |
          npm run ios -- --target aarch64-sim --no-sign
          # An artifact keeps no file modes.
          tar -czf ios-simulator.tar.gz -C gen/apple/build/arm64-sim Luzhanqi.app
      - name: Build for the App Store
        if: env.CAN_SIGN == 'true'
        env:
          APPLE_DEVELOPMENT_TEAM: ${{ secrets.APPLE_TEAM_ID }}
          IOS_CERTIFICATE: ${{ secrets.IOS_CERTIFICATE }}
          IOS_CERTIFICATE_PASSWORD: ${{ secrets.IOS_CERTIFICATE_PASSWORD }}
          IOS_MOBILE_PROVISION: ${{ secrets.IOS_MOBILE_PROVISION }}
        run: npm run ios -- --export-method app-store-connect
      - uses: actions/upload-artifact@v5
        with:
          name: ios
          path: |
            ios-simulator.tar.gz
            gen/apple/build/arm64/*.ipa
          if-no-files-found: error

  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      CAN_SIGN: ${{ matrix.os == 'macos-latest' && secrets.APPLE_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/set-up
      # Tauri takes an empty variable for a certificate, so this build is given none.
      - name: Build
        if: env.CAN_SIGN != 'true'
        run: npm run tauri build
      - name: Build, sign and notarise
        if: env.CAN_SIGN == 'true'
        env:
          APPLE_CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          APPLE_CERTIFICATE_PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
        run: npm run tauri build
      - uses: actions/upload-artifact@v5
        with:
          name: desktop-${{ runner.os }}
          path: |
            target/release/bundle/deb/*.deb
            target/release/bundle/dmg/*.dmg
            target/release/bundle/nsis/*.exe
          if-no-files-found: error
