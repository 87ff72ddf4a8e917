<resources>
    <string name="update_webview">本遊戲需要較新的 Android System WebView。請在應用程式商店更新它和 Chrome，然後重新開啟遊戲。</string>
</resources>
