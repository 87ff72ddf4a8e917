package org.luzhanqi.game

import android.content.res.Configuration
import android.graphics.Color
import android.os.Bundle
import android.view.View
import android.webkit.WebSettings
import android.webkit.WebView
import androidx.activity.enableEdgeToEdge
import androidx.appcompat.app.AlertDialog
import androidx.core.graphics.Insets
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat
import androidx.core.view.WindowInsetsCompat.Type

class MainActivity : TauriActivity() {
  private var pageView: WebView? = null

  override fun onCreate(savedInstanceState: Bundle?) {
    enableEdgeToEdge()
    super.onCreate(savedInstanceState)
    padForInsets(findViewById(android.R.id.content))
  }

  override fun onWebViewCreate(webView: WebView) {
    super.onWebViewCreate(webView)
    pageView = webView
    // The window's colour shows until the page paints, instead of a white flash.
    webView.setBackgroundColor(Color.TRANSPARENT)
    followTextSize(resources.configuration)
    warnOfOldWebView()
  }

  // The activity outlives a change of theme or text size, so it applies them itself.
  override fun onConfigurationChanged(newConfig: Configuration) {
    super.onConfigurationChanged(newConfig)
    enableEdgeToEdge()
    window.setBackgroundDrawableResource(R.color.table)
    followTextSize(newConfig)
  }

  // The system's text size would zoom all text, out of the pieces too. As the default size it moves only `rem`.
  private fun followTextSize(configuration: Configuration) {
    val settings = pageView?.settings ?: return
    settings.textZoom = 100
    settings.defaultFontSize = (16 * configuration.fontScale).toInt()
  }

  // Older WebViews tell the page of no safe area and no keyboard, so the room is made here. Newer ones are handed
  // zero insets, or the page would make it a second time.
  private fun padForInsets(content: View) {
    val covered = Type.systemBars() or Type.displayCutout() or Type.ime()
    ViewCompat.setOnApplyWindowInsetsListener(content) { view, insets ->
      val room = insets.getInsets(covered)
      view.setPadding(room.left, room.top, room.right, room.bottom)
      WindowInsetsCompat.Builder(insets).setInsets(covered, Insets.NONE).setDisplayCutout(null).build()
    }
  }

  // The WebView is updated apart from Android, so no minimum SDK version can promise one that runs the page.
  private fun warnOfOldWebView() {
    val chrome = Regex("""Chrome/(\d+)""").find(WebSettings.getDefaultUserAgent(this)) ?: return
    if (chrome.groupValues[1].toInt() < resources.getInteger(R.integer.oldest_webview)) {
      AlertDialog.Builder(this).setMessage(R.string.update_webview).setPositiveButton(android.R.string.ok, null).show()
    }
  }
}
