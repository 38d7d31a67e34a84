//! Stands in for the `wasm-bindgen` command. As a workspace member it needs no installing,
//! and the lock file keeps it at the same version as the `wasm-bindgen` crate.
//!
//! It is an example so that `cargo run` and `cargo install --git` find only one program.

use std::{cmp::Reverse, error::Error, fs, mem, path::Path};

use wasm_bindgen_cli_support::{Bindgen, Output};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, folder, name, flags @ ..] = arguments.as_slice() else {
        return Err("usage: bindgen MODULE.wasm FOLDER NAME [--shrink]".into());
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
    let shrinks = flags.iter().any(|flag| flag == "--shrink");
    let renamed = if shrinks {
        silence_panics(&mut output);
        shorten_names(&mut output)
    } else {
        Vec::new()
    };
    output.emit(folder)?;

    let glue = Path::new(folder).join(format!("{name}.js"));
    let rename = |text: String, (old, new): &(String, String)| text.replace(old, new);
    Ok(fs::write(&glue, renamed.iter().fold(fs::read_to_string(&glue)?, rename))?)
}

/// Only the glue uses these names, and each is downloaded twice. Returns the changes that it needs.
fn shorten_names(output: &mut Output) -> Vec<(String, String)> {
    let module = output.wasm_mut();
    let exports = module.exports.iter_mut().map(|export| &mut export.name);
    let names = exports.chain(module.imports.iter_mut().map(|import| &mut import.name));
    // A name with no underscore, such as `memory`, could be part of another word.
    let long = names.filter(|name| name.contains('_')).zip(0..);
    let mut renamed: Vec<_> =
        long.map(|(name, n)| (mem::replace(name, format!("${n}")), format!("${n}"))).collect();
    // One name may begin with another.
    renamed.sort_by_key(|(old, _)| Reverse(old.len()));
    renamed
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
