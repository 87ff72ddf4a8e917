//! What the script around the core provides.

use std::io;

use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const INTERFACES: &str = r#"
export interface Browser {
  openRecords(): Promise<Records>;
  /** How many searches can run side by side. */
  searchers(): number;
  think(question: string, onFinding: (finding: string) => void): Search;
  fetch(method: string, url: string, headers: [string, string][], body: string | undefined, milliseconds: number, mostBytes: number): Promise<Answer>;
  offerFile(name: string, bytes: Uint8Array): Promise<void>;
}
export interface Records {
  read(key: string): Promise<string | undefined>;
  write(keys: string[], records: string[]): Promise<void>;
  copy(from: string, to: string): Promise<void>;
  rename(from: string, to: string): Promise<void>;
  remove(key: string): Promise<void>;
  list(key: string): Promise<string[]>;
}
export interface Search {
  finished: Promise<void>;
  /** Stops it if it has not finished, and frees its worker. */
  end(): void;
}
export interface Answer {
  status: number;
  body: Uint8Array;
}
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Browser")]
    pub type Browser;
    #[wasm_bindgen(method, catch, js_name = openRecords)]
    pub async fn open_records(this: &Browser) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method)]
    pub fn searchers(this: &Browser) -> usize;
    #[wasm_bindgen(method)]
    pub fn think(this: &Browser, question: &str, on_finding: &Closure<dyn FnMut(String)>) -> Search;
    #[wasm_bindgen(method, catch)]
    pub async fn fetch(
        this: &Browser,
        method: &str,
        url: &str,
        headers: Array,
        body: Option<String>,
        milliseconds: u32,
        most_bytes: u32,
    ) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch, js_name = offerFile)]
    pub async fn offer_file(this: &Browser, name: &str, bytes: Uint8Array) -> Result<(), JsValue>;

    pub type Records;
    #[wasm_bindgen(method, catch)]
    pub async fn read(this: &Records, key: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch)]
    pub async fn write(this: &Records, keys: Vec<String>, records: Vec<String>) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    pub async fn copy(this: &Records, from: &str, to: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    pub async fn rename(this: &Records, from: &str, to: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    pub async fn remove(this: &Records, key: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    pub async fn list(this: &Records, key: &str) -> Result<JsValue, JsValue>;

    pub type Search;
    #[wasm_bindgen(method, getter)]
    pub fn finished(this: &Search) -> Promise;
    #[wasm_bindgen(method)]
    pub fn end(this: &Search);

    pub type Answer;
    #[wasm_bindgen(method, getter)]
    pub fn status(this: &Answer) -> u16;
    #[wasm_bindgen(method, getter)]
    pub fn body(this: &Answer) -> Vec<u8>;

    #[wasm_bindgen(js_name = String)]
    fn describe(thrown: &JsValue) -> String;
}

pub fn failure(thrown: JsValue) -> io::Error {
    io::Error::other(describe(&thrown))
}
