//! Names the kinds of platform once, as `cfg(phone)`, `cfg(web)` and `cfg(desktop)`.

fn main() {
    let target = |part| std::env::var(format!("CARGO_CFG_TARGET_{part}")).unwrap_or_default();
    let kind = match (target("OS").as_str(), target("ARCH").as_str()) {
        ("android" | "ios", _) => "phone",
        (_, "wasm32") => "web",
        _ => "desktop",
    };
    println!("cargo::rustc-check-cfg=cfg(phone, web, desktop)");
    println!("cargo::rustc-cfg={kind}");
    println!("cargo::rerun-if-changed=build.rs");
}
