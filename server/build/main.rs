//! Builds the islands for the browser and embeds them, with the styles, under hashed names.
//! Plain `cargo build` therefore gives one self-contained binary.

mod islands;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

fn main() -> Result<()> {
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("..").canonicalize()?;
    let mut assets = Assets { folder: env::var("OUT_DIR")?.into(), source: String::new() };

    let (script, wasm) = islands::build(&root, &assets.folder)?;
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
