//! Lets only the workbench's own page talk to it, though any page in the browser can reach
//! loopback.

use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::refusal::Refusal;
use crate::limits::WORKBENCH_REQUEST_BYTES;

const HEADERS: [(&str, &str); 5] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
         connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cross-origin-opener-policy", "same-origin"),
    ("cache-control", "no-store"),
];

pub(super) async fn guard(State(port): State<u16>, request: Request, next: Next) -> Response {
    let mut response = match admit(port, request.method(), request.headers()) {
        Ok(()) => next.run(request).await,
        Err(refusal) => refusal.into_response(),
    };
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

fn admit(port: u16, method: &Method, headers: &HeaderMap) -> Result<(), Refusal> {
    let text = |name: &str| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    // A name that someone else's DNS points at loopback would otherwise count as the same origin.
    let is_own = |host: &&str| {
        let (name, given) = host.split_once(':').unwrap_or((host, "80"));
        ["127.0.0.1", "localhost"].contains(&name) && given == port.to_string()
    };
    let Some(host) = text("host").filter(is_own) else {
        return Err(Refusal::forbidden(format!(
            "the workbench answers only at http://127.0.0.1:{port}/"
        )));
    };
    let is_own_page = match text("origin") {
        Some(origin) => origin.strip_prefix("http://") == Some(host),
        None => [Method::GET, Method::HEAD].contains(method),
    };
    if !is_own_page
        || text("sec-fetch-site").is_some_and(|site| !["same-origin", "none"].contains(&site))
    {
        return Err(Refusal::forbidden(
            "the workbench answers only its own page: type its address into the browser",
        ));
    }
    let length =
        text(header::CONTENT_LENGTH.as_str()).and_then(|length| length.parse::<usize>().ok());
    if length.is_some_and(|length| length > WORKBENCH_REQUEST_BYTES) {
        let message = format!(
            "that is larger than the workbench's limit of {} MB",
            WORKBENCH_REQUEST_BYTES >> 20
        );
        return Err(Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, message));
    }
    Ok(())
}
