//! Stands in for the `wasm-bindgen` command. As a workspace member it needs no installing,
//! and the lock file keeps it at the same version as the `wasm-bindgen` crate.
//!
//! It is an example so that `cargo run` and `cargo install --git` find only one program.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, folder, name] = arguments.as_slice() else {
        return Err("usage: bindgen MODULE.wasm FOLDER NAME".into());
    };
    // A task that fails on the calling thread has no worker to end, so its module starts afresh.
    let runs_tasks = matches!(name.as_str(), "search" | "numbers");
    Bindgen::new()
        .input_path(module)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .reset_state_function(runs_tasks)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    Ok(())
}
