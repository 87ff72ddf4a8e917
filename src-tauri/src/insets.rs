//! Gives the page the whole screen on iOS.

use objc2::msg_send;
use objc2::rc::Retained;
use objc2::runtime::AnyObject;
use objc2_ui_kit::{UIScrollView, UIScrollViewContentInsetAdjustmentBehavior};
use tauri::Runtime;
use tauri::plugin::{Builder, TauriPlugin};
use tauri::webview::PlatformWebview;

/// The page pads for the safe area itself. If UIKit did so too, an empty band would be left at the bottom.
pub fn leave_to_page<R: Runtime>() -> TauriPlugin<R> {
    Builder::new("insets")
        .on_webview_ready(|webview| {
            // This fails only once the app is closing.
            webview.with_webview(stop_adjusting).ok();
        })
        .build()
}

#[expect(unsafe_code, reason = "objc2 has no binding for WKWebView on iOS")]
fn stop_adjusting(webview: PlatformWebview) {
    let webview = webview.inner().cast::<AnyObject>();
    // SAFETY: Tauri lends a live WKWebView on the main thread, and its `scrollView` is always a UIScrollView.
    let scroll_view: Retained<UIScrollView> = unsafe { msg_send![webview, scrollView] };
    scroll_view.setContentInsetAdjustmentBehavior(UIScrollViewContentInsetAdjustmentBehavior::Never);
}
