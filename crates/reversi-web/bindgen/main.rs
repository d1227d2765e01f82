//! Usage: `reversi-bindgen MODULE.wasm FOLDER NAME`.
//!
//! The `wasm-bindgen` program would do the same, but must be installed in exactly the crate's version.

use std::env;

use anyhow::bail;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> anyhow::Result<()> {
    let [_, module, folder, name] = &Vec::from_iter(env::args())[..] else {
        bail!("expected a module, a folder and a name");
    };
    Bindgen::new()
        .input_path(module)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .generate(folder)
}
