// Android installs no unsigned APK, so without a keystore a release is signed with the SDK's debug key.
android {
    val keystore = System.getenv("ANDROID_KEYSTORE")
    buildTypes.getByName("release").signingConfig =
        if (keystore.isNullOrEmpty()) {
            signingConfigs.getByName("debug")
        } else {
            signingConfigs.create("release") {
                storeFile = file(keystore)
                storePassword = System.getenv("ANDROID_KEYSTORE_PASSWORD")
                keyAlias = System.getenv("ANDROID_KEY_ALIAS")
                keyPassword = storePassword
            }
        }
}
