//! As much HTTP as the bot's client speaks.

use std::io::{self, BufRead, BufReader, Read};
use std::net::TcpStream;

use serde_json::Value;

pub struct Request {
    head: Vec<String>,
    body: Vec<u8>,
}

pub struct Response {
    pub status: u16,
    /// Whole lines, each with its line end.
    pub headers: String,
    pub body: Value,
}

impl Response {
    pub fn new(status: u16, body: Value) -> Self {
        Self { status, headers: String::new(), body }
    }

    pub fn to_text(&self) -> String {
        let Self { status, headers, body } = self;
        let body = body.as_str().map_or_else(|| body.to_string(), String::from);
        format!("HTTP/1.1 {status} \r\n{headers}content-length: {}\r\n\r\n{body}", body.len())
    }
}

impl Request {
    pub fn read(reader: &mut BufReader<TcpStream>) -> io::Result<Option<Self>> {
        let lines = reader.lines().take_while(|line| !line.as_ref().is_ok_and(String::is_empty));
        let mut request = Self { head: lines.collect::<io::Result<_>>()?, body: Vec::new() };
        let length = request.header("content-length").map_or(0, |length| length.parse().unwrap());
        request.body.resize(length, 0);
        reader.read_exact(&mut request.body)?;
        Ok((!request.head.is_empty()).then_some(request))
    }

    /// `POST channels/2/messages`.
    pub fn line(&self) -> String {
        let line = self.head[0].replace(" /api/v10/", " ");
        line.trim_end_matches(" HTTP/1.1").split('?').next().unwrap().to_owned()
    }

    pub fn query(&self, name: &str) -> Option<u64> {
        let mut parts = self.head[0].split(['?', '&', ' ']);
        parts.find_map(|part| part.strip_prefix(name)?.strip_prefix('=')?.parse().ok())
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.head.iter().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    /// The JSON and the file. In a multipart body the file comes first.
    pub fn parts(&self) -> (Value, Vec<u8>) {
        let kind = self.header("content-type").unwrap_or_default();
        let Some((_, boundary)) = kind.split_once("boundary=") else {
            return (serde_json::from_slice(&self.body).unwrap_or_default(), Vec::new());
        };
        let (body, divider) = (&self.body, format!("\r\n--{boundary}"));
        let content_after = |start: usize| {
            start + body[start..].windows(4).position(|w| w == b"\r\n\r\n").unwrap() + 4
        };
        let divider_before = |end: usize| {
            body[..end].windows(divider.len()).rposition(|w| w == divider.as_bytes()).unwrap()
        };
        let json_end = divider_before(body.len());
        let file_end = divider_before(json_end);
        (
            serde_json::from_slice(&body[content_after(file_end)..json_end]).unwrap(),
            body[content_after(0)..file_end].to_vec(),
        )
    }
}
