//! The network file: a header, the weights, and a checksum.
//!
//! The header is `CHNN`, then the format version and the width in 16 bits each, little-endian. Version 2 holds the
//! weights as [`packing`](super::packing) codes them.
//!
//! Version 1 has 128 neurons and no relations. Its weights are little-endian 16-bit numbers: the input rows, the
//! bias row, and each output's two rows and bias. It is read as a network whose other neurons say nothing.

use super::{BUCKETS, INPUTS, Network, OUTPUT_LIMIT, Output, PLAIN, Row, WIDTH, packing};
use crate::{
    checksum::unseal,
    error::{Error, Result},
    range_coder::Decoder,
};

const MAGIC: &[u8; 4] = b"CHNN";
const VERSION: usize = 2;
const HEADER: usize = 8;
const FIRST_WEIGHTS: usize = (INPUTS + 1) * PLAIN + BUCKETS * (2 * PLAIN + 1);

impl Network {
    /// Reads a network file; the error says what is wrong with it.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let output = Output { rows: [Row::ZERO; 2], bias: 0 };
        let mut network = Self {
            inputs: vec![Row::ZERO; INPUTS],
            bias: Row::ZERO,
            relations: None,
            outputs: vec![output; BUCKETS],
        };
        match checked_weights(bytes)? {
            (1, weights) => network.read_first_version(weights),
            (_, weights) => {
                // Past its end a decoder reads zeros, so a spare byte shows where it stopped.
                let mut decoder = Decoder::new([weights, &[0]].concat());
                packing::code(&mut network, &mut decoder);
                if decoder.unread() != 1 {
                    return Err(refused("it has too few or too many weights".into()));
                }
            }
        }
        let in_range = |row: &Row| row.0.iter().all(|weight| (-OUTPUT_LIMIT..=OUTPUT_LIMIT).contains(weight));
        if !network.outputs.iter().flat_map(|output| &output.rows).all(in_range) {
            return Err(refused("an output weight is out of range".into()));
        }
        Ok(network)
    }

    /// The network as a file of the newest version.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn to_bytes(&self) -> Vec<u8> {
        let (mut network, mut encoder) = (self.clone(), crate::range_coder::Encoder::new());
        packing::code(&mut network, &mut encoder);
        let [version, width] = [VERSION, WIDTH].map(|field| (field as u16).to_le_bytes());
        crate::checksum::seal([&MAGIC[..], &version, &width, &encoder.finish()].concat())
    }

    fn read_first_version(&mut self, weights: &[u8]) {
        let mut numbers = weights.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        let mut read = |weights: &mut [i16]| {
            weights.iter_mut().zip(&mut numbers).for_each(|(weight, number)| *weight = number)
        };
        for row in self.inputs.iter_mut().chain([&mut self.bias]) {
            read(&mut row.0[..PLAIN]);
        }
        for output in &mut self.outputs {
            output.rows.iter_mut().for_each(|row| read(&mut row.0[..PLAIN]));
            read(std::slice::from_mut(&mut output.bias));
        }
    }
}

/// The format version and the weights.
fn checked_weights(bytes: &[u8]) -> Result<(usize, &[u8])> {
    let Some(header) = bytes.get(..HEADER).filter(|header| header.starts_with(MAGIC)) else {
        return Err(refused("it is not a chuhe network".into()));
    };
    let [version, width] = [4, 6].map(|at| usize::from(u16::from_le_bytes([header[at], header[at + 1]])));
    let (needed, first_length) = (if version == 1 { PLAIN } else { WIDTH }, HEADER + 2 * FIRST_WEIGHTS + 8);
    let cause = if !(1..=VERSION).contains(&version) {
        format!("it has format version {version}, and this release reads 1 to {VERSION}")
    } else if width != needed {
        format!("it is {width} wide, and its format version needs {needed}")
    } else if version == 1 && bytes.len() != first_length {
        format!("it has {} bytes instead of {first_length}", bytes.len())
    } else if let Some(weights) = unseal(bytes).and_then(|whole| whole.get(HEADER..)) {
        return Ok((version, weights));
    } else {
        "it is damaged or cut short: the checksum differs".into()
    };
    Err(refused(cause))
}

fn refused(cause: String) -> Error {
    Error::new("bad-network", format!("the network file was refused: {cause}"))
}
