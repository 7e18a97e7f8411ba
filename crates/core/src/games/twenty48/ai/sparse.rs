//! A table of mostly zeros in few bytes.
//!
//! After a version byte come LEB128 numbers. Weights are zigzag-encoded: `2w` if positive and `-2w
//! - 1` if negative. A 0 is followed by the length of a run of zeros.

const VERSION: u8 = 1;
const MORE: u8 = 0x80;

pub(super) fn encode(weights: &[i16]) -> Vec<u8> {
    let mut bytes = vec![VERSION];
    let mut push = |mut number: usize| {
        while number >= MORE.into() {
            bytes.push(number as u8 | MORE);
            number >>= 7;
        }
        bytes.push(number as u8);
    };
    for run in weights.chunk_by(|&a, &b| a == 0 && b == 0) {
        push(usize::from((run[0] << 1 ^ run[0] >> 15) as u16));
        if run[0] == 0 {
            push(run.len());
        }
    }
    bytes
}

/// Reads what [`encode`] wrote and this crate compiles in, into as many zeros.
pub(super) fn decode(bytes: &[u8], weights: &mut [i16]) {
    let bytes = bytes.strip_prefix(&[VERSION]).expect("training writes this version");
    let number =
        |bytes: &[u8]| bytes.iter().rfold(0, |n, &byte| n << 7 | usize::from(byte & !MORE));
    let mut numbers = bytes.split_inclusive(|byte| byte & MORE == 0).map(number);
    let mut filled = 0;
    while let Some(number) = numbers.next() {
        weights[filled] = (number >> 1) as i16 ^ -((number & 1) as i16);
        filled += if number == 0 { numbers.next().expect("a run has a length") } else { 1 };
    }
}
