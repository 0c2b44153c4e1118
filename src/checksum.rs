//! The checksum of every stored format.

/// 64-bit FNV-1a. It notices accidental damage, any single changed byte among it, and needs no table.
pub fn checksum(bytes: &[u8]) -> u64 {
    bytes
        .iter()
        .fold(0xCBF2_9CE4_8422_2325, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3))
}

/// Appends the checksum of `bytes` to them.
pub fn seal(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.extend(checksum(&bytes).to_le_bytes());
    bytes
}

/// The bytes that were [`seal`]ed, unless they have changed since.
pub fn unseal(sealed: &[u8]) -> Option<&[u8]> {
    let (bytes, stored) = sealed.split_last_chunk()?;
    (checksum(bytes) == u64::from_le_bytes(*stored)).then_some(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_matches_the_published_test_vector() {
        assert_eq!(checksum(b"foobar"), 0x8594_4171_F739_67E8);
    }

    #[test]
    fn a_changed_or_shortened_file_is_refused() {
        let sealed = seal(b"river".to_vec());
        assert_eq!(unseal(&sealed), Some(&b"river"[..]));
        for index in 0..sealed.len() {
            let mut changed = sealed.clone();
            changed[index] ^= 1;
            assert_eq!((unseal(&changed), unseal(&sealed[..index])), (None, None));
        }
    }
}
