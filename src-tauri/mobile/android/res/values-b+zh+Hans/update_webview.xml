<resources>
    <string name="update_webview">本游戏需要较新的 Android System WebView。请在应用商店更新它和 Chrome，然后重新打开游戏。</string>
</resources>
