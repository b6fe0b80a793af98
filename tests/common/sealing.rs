//! The envelope of `docs/formats.md`, written a second time, for forging values that pass its check.

pub fn number(mut value: u64) -> Vec<u8> {
    let mut bytes = Vec::new();
    while value > 127 {
        bytes.push(128 + (value % 128) as u8);
        value /= 128;
    }
    bytes.push(value as u8);
    bytes
}

pub fn seal(kind: &str, contents: &[u8]) -> String {
    seal_as(1, kind, contents)
}

pub fn seal_as(version: u8, kind: &str, contents: &[u8]) -> String {
    let mut crc = u32::MAX;
    for bit in contents.iter().flat_map(|byte| (0..8).map(move |place| u32::from(byte >> place))) {
        crc = if (crc ^ bit) & 1 == 1 { crc >> 1 ^ 0xedb8_8320 } else { crc >> 1 };
    }
    let frame = [&number(contents.len() as u64), contents, &(!crc).to_le_bytes()].concat();
    let bits: Vec<u8> =
        frame.iter().flat_map(|byte| (0..8).rev().map(move |place| byte >> place & 1)).collect();
    let digits: Vec<char> = ('A'..='Z').chain('a'..='z').chain('0'..='9').chain(['-', '_']).collect();
    let digit =
        |six: &[u8]| digits[(0..6).fold(0, |sum, at| sum * 2 + usize::from(*six.get(at).unwrap_or(&0)))];
    format!("flag2048.{kind}.{version}.{}", bits.chunks(6).map(digit).collect::<String>())
}
