//! Stands in for the `wasm-bindgen` command. As a workspace member it needs no installing,
//! and the lock file keeps it at the same version as the `wasm-bindgen` crate.
//!
//! It is an example so that `cargo run` and `cargo install --git` find only one program.

use std::error::Error;

use wasm_bindgen_cli_support::{Bindgen, Output};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, folder, name, flags @ ..] = arguments.as_slice() else {
        return Err("usage: bindgen MODULE.wasm FOLDER NAME [--silent-panics]".into());
    };
    let mut output = Bindgen::new()
        .input_path(module)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    if flags.iter().any(|flag| flag == "--silent-panics") {
        silence_panics(&mut output);
    }
    Ok(output.emit(folder)?)
}

/// With no hook to hear it, a panic builds a message for nobody and then traps. This leaves only
/// the trap, so that the optimiser can drop the rest.
fn silence_panics(output: &mut Output) {
    const PANICS: [&str; 7] = [
        "core::panicking::",
        "slice_index_fail",
        "unwrap_failed",
        "expect_failed",
        "assert_failed",
        "panic_already_",
        "rust_oom",
    ];
    for function in output.wasm_mut().funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        if PANICS.iter().any(|panic| name.contains(panic)) {
            let mut body = function.kind.unwrap_local_mut().builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}
