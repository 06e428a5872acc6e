//! Compiles the islands for the browser, and makes the download as small as it can be.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use walrus::{FunctionKind, Module};

use crate::watch;

const TARGET: &str = "wasm32-unknown-unknown";

/// The JavaScript module and its WASM.
pub fn build(root: &Path, out_dir: &Path) -> Result<(String, Vec<u8>)> {
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen
        .input_path(compile(root, out_dir)?)
        .web(true)?
        .remove_name_section(true)
        .remove_producers_section(true);
    let mut output = bindgen.generate_output()?;
    let code = output
        .js()
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with(['/', '*']));
    let mut script = code.map(|line| format!("{line}\n")).collect();
    drop_unused(output.wasm_mut());
    shorten_imports(output.wasm_mut(), &mut script);
    Ok((script, output.wasm_mut().emit_wasm()))
}

fn compile(root: &Path, out_dir: &Path) -> Result<PathBuf> {
    // The outer build has its own folder locked. This one is beside the profiles', so that debug,
    // release and clippy builds share it.
    let target_dir = out_dir
        .ancestors()
        .nth(4)
        .context("OUT_DIR is not inside a target folder")?
        .join("islands");
    let cargo_home = env::var_os("CARGO_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(env::home_dir()?.join(".cargo")));
    let cargo_home = cargo_home.context("there is no home folder")?;
    let status = Command::new(env::var("CARGO")?)
        .args([
            "build",
            "--locked",
            "--package",
            "frontend",
            "--profile",
            "wasm",
            "--target",
            TARGET,
            "--target-dir",
        ])
        .arg(&target_dir)
        .current_dir(root)
        // Guests download this file, and it would otherwise name the builder's home folder.
        .env("CARGO_ENCODED_RUSTFLAGS", format!("--remap-path-prefix={}=", cargo_home.display()))
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .status()?;
    ensure!(
        status.success(),
        "the islands did not build; is Rust's {TARGET} target installed? bin/setup gets it"
    );

    let wasm = target_dir.join(TARGET).join("wasm/frontend.wasm");
    // Cargo lists the sources that went in, with spaces in paths escaped.
    let sources = fs::read_to_string(wasm.with_extension("d"))?.replace("\\ ", "\0");
    sources
        .split_whitespace()
        .skip(1)
        .for_each(|source| watch(Path::new(&source.replace('\0', " "))));
    ["Cargo.toml", "Cargo.lock", "app/Cargo.toml"]
        .iter()
        .for_each(|manifest| watch(&root.join(manifest)));
    Ok(wasm)
}

/// A panic only traps here, so nobody sees the message that it formats first. And Leptos's server
/// functions export stream classes, which we never use.
fn drop_unused(module: &mut Module) {
    let panics = [
        "core::panicking::",
        "core::result::unwrap_failed",
        "core::option::expect_failed",
        "core::str::slice_error_fail",
    ];
    for function in module.funcs.iter_mut() {
        let is_panic = function.name.as_ref().is_some_and(|name| {
            panics.iter().any(|prefix| crate_relative(name).starts_with(prefix))
        });
        if let (true, FunctionKind::Local(local)) = (is_panic, &mut function.kind) {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
    let streams: Vec<_> = module
        .exports
        .iter()
        .filter(|export| export.name.contains("intounderlying"))
        .map(|export| export.id())
        .collect();
    streams.into_iter().for_each(|export| module.exports.delete(export));
    walrus::passes::gc::run(module);
}

/// `core[0123abcd]::panicking` as `core::panicking`.
fn crate_relative(name: &str) -> String {
    let (head, rest) = name.split_once("::").unwrap_or_default();
    format!("{}::{rest}", head.split('[').next().unwrap_or_default())
}

/// Each name ends in a hash, which does not compress and is in both files.
fn shorten_imports(module: &mut Module, script: &mut String) {
    for (index, import) in module
        .imports
        .iter_mut()
        .enumerate()
        .filter(|(_, import)| import.name.starts_with("__wbg_"))
    {
        let short = format!("_{index}");
        *script = script.replace(&import.name, &short);
        import.name = short;
    }
}
