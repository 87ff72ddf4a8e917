//! Serves the built screens on the real commands, to a browser on this machine.

#[path = "../headless.rs"]
mod headless;

use std::io::{Cursor, Read};
use std::net::TcpListener;
use std::path::{Component, Path, PathBuf};
use std::{fs, thread};

use clap::Parser;
use headless::Headless;
use tiny_http::{Header, Method, Request, Response, Server};

const SCREENS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/ui/dist");
const LONGEST_REQUEST: u64 = 64 << 20;

#[derive(Parser)]
struct Options {
    /// 0 picks a free one.
    #[arg(long, default_value_t = 0)]
    port: u16,
    /// Kept apart from the app's own data.
    #[arg(long, default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/target/preview-data"))]
    data: PathBuf,
}

#[derive(Clone)]
struct Preview {
    app: Headless,
    host: String,
    content_security_policy: String,
}

fn main() -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
    let options = Options::parse();
    let listener = TcpListener::bind(("127.0.0.1", options.port))?;
    // Connections inherit this. Without it, every reply sent in two writes stalls for 40 ms.
    socket2::SockRef::from(&listener).set_tcp_nodelay(true)?;
    let server = Server::from_listener(listener, None)?;
    let context = luzhanqi_tauri::context::<tauri::test::MockRuntime>();
    let policy = context.config().app.security.csp.as_ref().ok_or("the app has no CSP")?.to_string();
    let preview = Preview {
        app: Headless::launch(&std::path::absolute(options.data)?),
        host: server.server_addr().to_string(),
        content_security_policy: policy,
    };
    println!("Luzhanqi is at http://{}", preview.host);
    for mut request in server.incoming_requests() {
        let preview = preview.clone();
        thread::spawn(move || {
            let response = preview.answer(&mut request);
            request.respond(response)
        });
    }
    Ok(())
}

impl Preview {
    fn answer(&self, request: &mut Request) -> Response<Cursor<Vec<u8>>> {
        let header = |name| request.headers().iter().find(|header| header.field.equiv(name)).map(|h| h.value.as_str());
        // The host check stops DNS rebinding; the origin check stops other sites' requests.
        let is_own_origin = header("Origin").is_none_or(|origin| origin == format!("http://{}", self.host));
        if header("Host") != Some(&self.host) || !is_own_origin {
            return self.reply(403, "text/plain", format!("Open http://{} itself.", self.host));
        }
        let path = request.url().trim_start_matches('/').to_owned();
        match (request.method(), path.strip_prefix("invoke/")) {
            (Method::Post, Some(command)) => self.invoke(command, request.as_reader()),
            _ => self.file(&path).unwrap_or_else(|| self.reply(404, "text/plain", "Not found")),
        }
    }

    fn invoke(&self, command: &str, body: impl Read) -> Response<Cursor<Vec<u8>>> {
        match serde_json::from_reader(body.take(LONGEST_REQUEST)).map(|arguments| self.app.invoke(command, arguments)) {
            Ok(result) => self.reply(200, "application/json", serde_json::json!(result).to_string()),
            Err(error) => self.reply(400, "text/plain", error.to_string()),
        }
    }

    fn file(&self, path: &str) -> Option<Response<Cursor<Vec<u8>>>> {
        let body = match path {
            "" => {
                let page = fs::read_to_string(Path::new(SCREENS).join("index.html")).ok()?;
                let page = page.replacen("<script", r#"<script src="/bridge.js"></script><script"#, 1);
                return Some(self.reply(200, "text/html", page));
            }
            "bridge.js" => include_bytes!("bridge.js").to_vec(),
            _ if Path::new(path).components().all(|part| matches!(part, Component::Normal(_))) => {
                fs::read(Path::new(SCREENS).join(path)).ok()?
            }
            _ => return None,
        };
        Some(self.reply(200, &tauri::utils::mime_type::MimeType::parse(&body, path), body))
    }

    fn reply(&self, status: u16, content_type: &str, body: impl Into<Vec<u8>>) -> Response<Cursor<Vec<u8>>> {
        let header = |name: &str, value: &str| Header::from_bytes(name, value).expect("an ASCII header");
        Response::from_data(body)
            .with_status_code(status)
            .with_header(header("Content-Type", content_type))
            .with_header(header("Content-Security-Policy", &self.content_security_policy))
    }
}
