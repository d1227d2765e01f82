//! A buffer over the input that never reads more often than it must.

use std::io::{self, Read, Take};

use encoding_rs::Decoder;

use super::Encoding;

const CHUNK_BYTES: usize = 16 * 1024;

pub(crate) struct Bytes<R> {
    source: Take<R>,
    buffer: Vec<u8>,
    consumed: usize,
    decoder: Option<Decoder>,
    has_ended: bool,
}

impl<R: Read> Bytes<R> {
    pub(crate) fn new(source: R) -> Self {
        let source = source.take(u64::MAX);
        Self { source, buffer: Vec::new(), consumed: 0, decoder: None, has_ended: false }
    }

    /// Takes no more than this from the source.
    pub(crate) fn end_after(&mut self, bytes: u64) {
        self.source.set_limit(bytes);
    }

    /// What has arrived and is not yet consumed.
    pub(crate) fn buffered(&self) -> &[u8] {
        &self.buffer[self.consumed..]
    }

    pub(crate) fn consume(&mut self, count: usize) {
        self.consumed += count;
    }

    /// The next `count` bytes, or fewer at the end of the input.
    pub(crate) fn peek(&mut self, count: usize) -> io::Result<&[u8]> {
        while self.buffered().len() < count && self.read_more()? {}
        let buffered = self.buffered();
        Ok(&buffered[..count.min(buffered.len())])
    }

    /// Reads once. Returns false if the input had already ended.
    pub(crate) fn read_more(&mut self) -> io::Result<bool> {
        if self.has_ended {
            return Ok(false);
        }
        self.buffer.drain(..self.consumed);
        self.consumed = 0;
        let mut chunk = [0; CHUNK_BYTES];
        match self.source.read(&mut chunk) {
            Ok(count) => {
                self.has_ended = count == 0;
                self.append(&chunk[..count]);
            }
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
        Ok(true)
    }

    /// Turns everything not yet consumed from `encoding` into UTF-8.
    pub(crate) fn transcode_from(&mut self, encoding: Encoding) {
        let waiting = self.buffer.split_off(self.consumed);
        self.decoder = Some(encoding.0.new_decoder());
        self.append(&waiting);
    }

    fn append(&mut self, chunk: &[u8]) {
        let Some(decoder) = &mut self.decoder else {
            return self.buffer.extend_from_slice(chunk);
        };
        let room = decoder.max_utf8_buffer_length(chunk.len()).unwrap_or_default();
        let mut text = String::with_capacity(room);
        // With that much room, the decoder takes the whole chunk.
        let _ = decoder.decode_to_string(chunk, &mut text, self.has_ended);
        self.buffer.extend_from_slice(text.as_bytes());
    }
}
