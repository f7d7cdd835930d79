//! HTTP/1.1 requests and responses on a keep-alive link.

use std::{
    borrow::Cow,
    io::{self, Write},
    time::Duration,
};

use httparse::Status;
use mio::event::Event;

use super::{Inbox, Link};

pub struct Request<'a> {
    pub path: &'a str,
    pub token: Option<&'a str>,
    /// JSON. A request with a body is a POST, one without a GET.
    pub body: Option<&'a str>,
}

impl Request<'_> {
    pub fn method(&self) -> &'static str {
        if self.body.is_some() { "POST" } else { "GET" }
    }

    pub fn send(&self, link: &mut Link, host: &str) -> io::Result<()> {
        let mut bytes = Vec::with_capacity(768);
        write!(bytes, "{} {} HTTP/1.1\r\nHost: {host}\r\n", self.method(), self.path)?;
        if let Some(token) = self.token {
            write!(bytes, "Authorization: Bearer {token}\r\n")?;
        }
        if let Some(body) = self.body {
            write!(bytes, "Content-Type: application/json\r\nContent-Length: {}\r\n", body.len())?;
        }
        write!(bytes, "\r\n{}", self.body.unwrap_or_default())?;
        link.send(&bytes)
    }
}

pub struct Response<'a> {
    pub status: u16,
    pub body: Cow<'a, [u8]>,
    pub retry_after: Option<Duration>,
    /// The server takes no further request on this link.
    pub last: bool,
}

impl Response<'_> {
    pub fn into_owned(self) -> Response<'static> {
        Response { body: Cow::Owned(self.body.into_owned()), ..self }
    }
}

/// Answers an event on a link with one request outstanding at most. `None` until the response is whole.
pub fn receive<'a>(link: &mut Link, event: &Event, inbox: &'a mut Inbox) -> io::Result<Option<Response<'a>>> {
    let bytes = link.receive(event, inbox)?;
    let Some(mut response) = parse(bytes)? else {
        link.keep(bytes);
        return link.ensure_open().map(|()| None);
    };
    response.last |= link.ensure_open().is_err();
    Ok(Some(response))
}

fn parse(bytes: &[u8]) -> io::Result<Option<Response<'_>>> {
    let mut headers = [httparse::EMPTY_HEADER; 64];
    let mut head = httparse::Response::new(&mut headers);
    let Status::Complete(head_bytes) = head.parse(bytes).map_err(|_| not_http())? else { return Ok(None) };
    let rest = &bytes[head_bytes..];
    let body = match header(head.headers, "transfer-encoding") {
        Some(_) => join_chunks(rest)?.map(Cow::Owned),
        None => rest.get(..content_length(head.headers)).map(Cow::Borrowed),
    };
    Ok(body.map(|body| Response {
        status: head.code.unwrap_or_default(),
        body,
        retry_after: header(head.headers, "retry-after")
            .and_then(|s| s.parse().ok())
            .map(Duration::from_secs),
        last: header(head.headers, "connection").is_some_and(|value| value.eq_ignore_ascii_case("close")),
    }))
}

pub fn header<'a>(headers: &[httparse::Header<'a>], name: &str) -> Option<&'a str> {
    let found = headers.iter().find(|header| header.name.eq_ignore_ascii_case(name))?;
    str::from_utf8(found.value).ok()
}

pub fn content_length(headers: &[httparse::Header]) -> usize {
    header(headers, "content-length").and_then(|value| value.parse().ok()).unwrap_or(0)
}

fn join_chunks(mut rest: &[u8]) -> io::Result<Option<Vec<u8>>> {
    let mut body = Vec::new();
    while let Status::Complete((start, size)) = httparse::parse_chunk_size(rest).map_err(|_| not_http())? {
        let Some((chunk, after)) = rest[start..].split_at_checked(size as usize) else { break };
        let Some(after) = after.get("\r\n".len()..) else { break };
        if chunk.is_empty() {
            return Ok(Some(body));
        }
        body.extend_from_slice(chunk);
        rest = after;
    }
    Ok(None)
}

pub fn not_http() -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, "the answer is not HTTP/1.1; check the URL's scheme and port")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_response_is_given_only_when_whole() {
        for text in [
            "HTTP/1.1 200 OK\r\nContent-Length: 5\r\n\r\nhello",
            "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n2\r\nhe\r\n3\r\nllo\r\n0\r\n\r\n",
        ] {
            for cut in 0..text.len() {
                assert!(parse(&text.as_bytes()[..cut]).unwrap().is_none(), "{:?}", &text[..cut]);
            }
            assert_eq!(&*parse(text.as_bytes()).unwrap().unwrap().body, b"hello");
        }
    }

    #[test]
    fn reads_the_wait_and_the_close_that_a_server_asks_for() {
        let text = b"HTTP/1.1 429 Slow\r\nretry-after: 3\r\nConnection: Close\r\n\r\n";
        let response = parse(text).unwrap().unwrap();
        assert_eq!((response.retry_after, response.last), (Some(Duration::from_secs(3)), true));
    }
}
