//! The workbench: one page, served to this computer only, over the library's tasks.

mod analysis;
mod api;
mod bench;
mod colours;
mod editing;
mod files;
mod guard;
mod merge;
mod offsets;
mod refusal;
mod text;
mod training;
mod view;

use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use include_dir::{Dir, include_dir};

use self::bench::Bench;
use crate::error::{Error, Result};
use crate::limits::WORKBENCH_REQUEST_BYTES;
use crate::pack::PackFiles;

const USUAL_PORT: u16 = 7486;
/// As much as the main thread has, on which the command line does the same work.
const STACK_BYTES: usize = 8 << 20;

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/workbench/page");

pub struct Server {
    listener: TcpListener,
    port: u16,
    bench: Bench,
}

impl Server {
    /// Listens on loopback. With no port: on the usual one, or on any if that is taken.
    pub fn bind(files: PackFiles, port: Option<u16>) -> Result<Self> {
        let listen = |port: u16| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
        let listener = match port {
            Some(port) => listen(port).map_err(|error| {
                Error::Input(format!(
                    "cannot listen on port {port}: {error}. Choose another `--port`"
                ))
            })?,
            None => listen(USUAL_PORT).or_else(|_| listen(0))?,
        };
        Ok(Self { port: listener.local_addr()?.port(), listener, bench: Bench::new(files) })
    }

    pub fn address(&self) -> String {
        format!("http://{}:{}/", Ipv4Addr::LOCALHOST, self.port)
    }

    /// Serves until the process ends.
    pub fn run(self) -> Result<()> {
        let router = Router::new()
            .nest("/api", api::routes())
            .fallback(get(page))
            .layer(DefaultBodyLimit::max(WORKBENCH_REQUEST_BYTES))
            .layer(axum::middleware::from_fn_with_state(self.port, guard::guard))
            .with_state(Arc::new(self.bench));
        self.listener.set_nonblocking(true)?;
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .thread_stack_size(STACK_BYTES)
            .build()?;
        Ok(runtime.block_on(async {
            axum::serve(tokio::net::TcpListener::from_std(self.listener)?, router).await
        })?)
    }
}

async fn page(uri: Uri) -> Response {
    let name = uri.path().strip_prefix('/').filter(|name| !name.is_empty()).unwrap_or("index.html");
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    match PAGE.get_file(name) {
        Some(file) => ([(header::CONTENT_TYPE, kind)], file.contents()).into_response(),
        None => (StatusCode::NOT_FOUND, "there is no such page").into_response(),
    }
}
