//! Builds the islands for the browser and embeds them, with the styles, under hashed names.
//! Plain `cargo build` therefore gives one self-contained binary.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};

const WASM_TARGET: &str = "wasm32-unknown-unknown";

fn main() -> Result<()> {
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("..").canonicalize()?;
    let mut assets = Assets { folder: env::var("OUT_DIR")?.into(), source: String::new() };

    let (script, wasm) = bind(&compile_islands(&root, &assets.folder)?)?;
    let wasm_path = assets.add("WASM", "wasm", "application/wasm", &wasm)?;
    let boot = read(&root.join("frontend/boot.js"))?.replace("WASM_PATH", &wasm_path);
    assets.add("SCRIPT", "js", "text/javascript", (script + &boot).as_bytes())?;

    let shared = styles(&root.join("style/shared"))?;
    assets.add(
        "STYLE",
        "css",
        "text/css",
        (shared.clone() + &styles(&root.join("style/guest"))?).as_bytes(),
    )?;
    assets.add(
        "ADMIN_STYLE",
        "css",
        "text/css",
        (shared + &styles(&root.join("style/admin"))?).as_bytes(),
    )?;
    assets.add("ICON", "svg", "image/svg+xml", read(&root.join("style/icon.svg"))?.as_bytes())?;
    Ok(fs::write(assets.folder.join("assets.rs"), assets.source)?)
}

fn compile_islands(root: &Path, out_dir: &Path) -> Result<PathBuf> {
    // The outer build has its own folder locked. This one is beside the profiles', so that debug,
    // release and clippy builds share it.
    let target_dir = out_dir
        .ancestors()
        .nth(4)
        .context("OUT_DIR is not inside a target folder")?
        .join("islands");
    let status = Command::new(env::var("CARGO")?)
        .args([
            "build",
            "--locked",
            "--package",
            "frontend",
            "--profile",
            "wasm",
            "--target",
            WASM_TARGET,
            "--target-dir",
        ])
        .arg(&target_dir)
        .current_dir(root)
        .env_remove("CARGO_ENCODED_RUSTFLAGS")
        .env_remove("RUSTFLAGS")
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .status()?;
    ensure!(
        status.success(),
        "the islands did not build; is Rust's {WASM_TARGET} target installed? bin/setup gets it"
    );

    let wasm = target_dir.join(WASM_TARGET).join("wasm/frontend.wasm");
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

fn bind(wasm: &Path) -> Result<(String, Vec<u8>)> {
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(wasm).web(true)?.remove_name_section(true).remove_producers_section(true);
    let mut output = bindgen.generate_output()?;
    Ok((output.js().to_owned(), output.wasm_mut().emit_wasm()))
}

/// A folder's style sheets, in the order of their names.
fn styles(folder: &Path) -> Result<String> {
    watch(folder);
    let mut files =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    files.sort();
    files.iter().map(|file| read(file)).collect()
}

fn read(file: &Path) -> Result<String> {
    watch(file);
    fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))
}

fn watch(path: &Path) {
    println!("cargo::rerun-if-changed={}", path.display());
}

struct Assets {
    folder: PathBuf,
    source: String,
}

impl Assets {
    /// Declares the asset as a constant and returns its path. Its name comes from its content, so
    /// one that is already there need not be compressed again.
    fn add(
        &mut self,
        constant: &str,
        extension: &str,
        content_type: &str,
        bytes: &[u8],
    ) -> Result<String> {
        let name = format!("{}.{extension}", hex::encode(&Sha256::digest(bytes)[..8]));
        let [plain, gzip, brotli] =
            ["", ".gz", ".br"].map(|suffix| self.folder.join(format!("{name}{suffix}")));
        if !plain.exists() {
            let mut gzipped = flate2::write::GzEncoder::new(
                fs::File::create(&gzip)?,
                flate2::Compression::best(),
            );
            gzipped.write_all(bytes)?;
            gzipped.finish()?;
            brotli::BrotliCompress(
                &mut &bytes[..],
                &mut fs::File::create(&brotli)?,
                &Default::default(),
            )?;
            fs::write(&plain, bytes)?;
        }
        let path = format!("/assets/{name}");
        self.source += &format!(
            "static {constant}: Asset = Asset {{ path: {path:?}, content_type: {content_type:?}, \
             plain: include_bytes!({plain:?}), gzip: include_bytes!({gzip:?}), brotli: include_bytes!({brotli:?}) }};\n"
        );
        Ok(path)
    }
}
