<resources>
    <string name="update_webview">ល្បែងនេះត្រូវការ Android System WebView កំណែថ្មីជាងនេះ។ សូមធ្វើបច្ចុប្បន្នភាពវា និង Chrome ក្នុងហាងកម្មវិធី រួចបើកល្បែងម្ដងទៀត។</string>
</resources>
