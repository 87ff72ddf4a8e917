//! Writes the JavaScript around a built module: `bind MODULE FOLDER`. It is `wasm-bindgen` itself, in the version that
//! the module was built with.

use anyhow::Context;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> anyhow::Result<()> {
    let mut paths = std::env::args_os().skip(1);
    let module = paths.next().context("name the built module")?;
    let folder = paths.next().context("name the folder to write to")?;
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("core").web(true)?.typescript(true).omit_default_module_path(true);
    bindgen.remove_name_section(true).remove_producers_section(true);
    bindgen.generate(folder)
}
