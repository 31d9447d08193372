//! Serves the site to this machine alone.

use anyhow::{Result, anyhow};
use std::fs::File;
use std::path::Path;
use tiny_http::{Header, Response, Server};

const ADDRESS: &str = "localhost:8000";

pub fn serve(site: &Path) -> Result<()> {
    let server =
        Server::http(ADDRESS).map_err(|error| anyhow!("cannot listen on {ADDRESS}: {error}"))?;
    let files = super::files_in(site)?;
    println!("The game is at http://{ADDRESS}/");
    for request in server.incoming_requests() {
        let name = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
        let name = if name.is_empty() { "index.html" } else { name };
        let sent = if files.iter().any(|file| file == name) {
            let kind = Header::from_bytes("Content-Type", content_type(name));
            let kind = kind.map_err(|()| anyhow!("{name} has no type"))?;
            let file = File::open(site.join(name))?;
            request.respond(Response::from_file(file).with_header(kind))
        } else {
            request.respond(Response::empty(404))
        };
        sent.unwrap_or_else(|error| eprintln!("A reply was not sent: {error}"));
    }
    Ok(())
}

fn content_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("css") => "text/css",
        Some("wasm") => "application/wasm",
        Some("png") => "image/png",
        _ => "application/json",
    }
}
