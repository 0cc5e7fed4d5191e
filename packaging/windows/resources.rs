//! The build script of both programs: it gives their Windows builds an icon, a version and a manifest.

use std::env;

fn main() {
    let folder = "../../packaging/windows";
    println!("cargo::rerun-if-changed={folder}/wanderlab.ico");
    println!("cargo::rerun-if-changed={folder}/wanderlab.manifest");
    if env::var("CARGO_CFG_TARGET_OS").as_deref() != Ok("windows") {
        return;
    }
    let name = env!("CARGO_PKG_NAME");
    let compiled = winresource::WindowsResource::new()
        .set_icon(&format!("{folder}/wanderlab.ico"))
        .set_manifest_file(&format!("{folder}/wanderlab.manifest"))
        .set("ProductName", "Wanderlab")
        .set("FileDescription", if name == "wanderlab" { "Wanderlab command line" } else { "Wanderlab" })
        .set("OriginalFilename", &format!("{name}.exe"))
        .compile();
    // The programs work without them, so a missing resource compiler should not stop a build from source.
    if let Err(cause) = compiled {
        println!("cargo::warning=building without an icon or version information: {cause}");
    }
}
