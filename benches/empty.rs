//! An empty Tauri app with the same window, to measure launch time and memory against.

use std::borrow::Cow;

use tauri::utils::assets::{AssetKey, AssetsIter, CspHash};
use tauri::{Assets, Wry};

struct OneWord;

impl Assets<Wry> for OneWord {
    fn get(&self, _: &AssetKey) -> Option<Cow<'_, [u8]>> {
        Some(b"<!doctype html><h1>Empty</h1>".into())
    }

    fn iter(&self) -> Box<AssetsIter<'_>> {
        Box::new(std::iter::empty())
    }

    fn csp_hashes(&self, _: &AssetKey) -> Box<dyn Iterator<Item = CspHash<'_>> + '_> {
        Box::new(std::iter::empty())
    }
}

fn main() -> tauri::Result<()> {
    let mut context = luzhanqi_tauri::context();
    context.set_assets(Box::new(OneWord));
    tauri::Builder::default().run(context)
}
