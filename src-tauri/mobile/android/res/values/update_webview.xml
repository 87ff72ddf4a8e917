<resources>
    <string name="update_webview">This game needs a newer Android System WebView. Update it and Chrome in your app store, then open the game again.</string>
</resources>
