//! The network file: a header, every weight as a little-endian 16-bit number, and a checksum.
//!
//! The header is `CHNN`, then the format version and the width in 16 bits each. The weights are the
//! input rows, the bias row, and each output's two rows and bias.

use super::{BUCKETS, INPUTS, Network, OUTPUT_LIMIT, Output, Row, WIDTH};
use crate::{
    checksum::{seal, unseal},
    error::{Error, Result},
};

const MAGIC: &[u8; 4] = b"CHNN";
const VERSION: u16 = 1;
const HEADER: usize = 8;
const LENGTH: usize = HEADER + 2 * ((INPUTS + 1) * WIDTH + BUCKETS * (2 * WIDTH + 1)) + size_of::<u64>();

impl Network {
    /// Reads a network file; the error says what is wrong with it.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let weights = checked_weights(bytes)?;
        let mut numbers = weights.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        let mut number = || numbers.next().unwrap_or_default();
        let inputs = (0..INPUTS).map(|_| read_row(&mut number)).collect();
        let bias = read_row(&mut number);
        let output = |_| Output { rows: [read_row(&mut number), read_row(&mut number)], bias: number() };
        let outputs: Vec<_> = (0..BUCKETS).map(output).collect();
        let in_range = |row: &Row| row.0.iter().all(|weight| (-OUTPUT_LIMIT..=OUTPUT_LIMIT).contains(weight));
        if !outputs.iter().flat_map(|output| &output.rows).all(in_range) {
            return Err(refused("an output weight is out of range".into()));
        }
        Ok(Self { inputs, bias, outputs })
    }

    /// The network as a file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let first_layer = self.inputs.iter().chain([&self.bias]).flat_map(|row| row.0);
        let outputs =
            self.outputs.iter().flat_map(|out| out.rows.iter().flat_map(|row| row.0).chain([out.bias]));
        let weights: Vec<_> = first_layer.chain(outputs).flat_map(i16::to_le_bytes).collect();
        let (version, width) = (VERSION.to_le_bytes(), (WIDTH as u16).to_le_bytes());
        seal([&MAGIC[..], &version, &width, &weights].concat())
    }
}

fn read_row(number: &mut impl FnMut() -> i16) -> Row {
    Row(std::array::from_fn(|_| number()))
}

fn checked_weights(bytes: &[u8]) -> Result<&[u8]> {
    let Some(header) = bytes.get(..HEADER).filter(|header| header.starts_with(MAGIC)) else {
        return Err(refused("it is not a chuhe network".into()));
    };
    let field = |at: usize| u16::from_le_bytes([header[at], header[at + 1]]);
    let cause = if field(4) != VERSION {
        format!("it has format version {}, and this release reads {VERSION}", field(4))
    } else if usize::from(field(6)) != WIDTH {
        format!("it is {} wide, and this release needs {WIDTH}", field(6))
    } else if bytes.len() != LENGTH {
        format!("it has {} bytes instead of {LENGTH}", bytes.len())
    } else if let Some(whole) = unseal(bytes) {
        return Ok(&whole[HEADER..]);
    } else {
        "it is damaged: the checksum differs".into()
    };
    Err(refused(cause))
}

fn refused(cause: String) -> Error {
    Error::new("bad-network", format!("the network file was refused: {cause}"))
}
