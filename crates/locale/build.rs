fn main() {
    // The translations are embedded, and a macro cannot ask cargo to watch a folder.
    println!("cargo::rerun-if-changed=../../locales");
}
