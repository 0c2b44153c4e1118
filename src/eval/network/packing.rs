//! The weights of a network file, range-coded without loss.
//!
//! There are three tables: the inputs, the relations if a bit says so, and the bias with the outputs. Each begins with its step, which divides
//! all its weights. Like rows lie side by side, so a weight is coded as its difference from the one above it.

use super::{Network, RelationRow, WIDTH, relation_rows, relations};
use crate::range_coder::{CERTAIN, Coder};

/// The most that a table's weights are divided by.
const LARGEST_STEP: i16 = 16;

/// Writes the network's weights, or overwrites them with those that it reads.
pub fn code(network: &mut Network, coder: &mut impl Coder) {
    let mut numbers = Numbers { coder, chances: [[CERTAIN as u16 / 2; 32]; 32] };
    let inputs = network.inputs.iter_mut().map(|row| &mut row.0[..]);
    numbers.table(inputs.collect());
    if numbers.coder.bit(CERTAIN / 2, network.relations.is_some()) {
        let widened = |at: usize| network.relations.as_ref().map_or([0; _], |rows| rows[at].0.map(i16::from));
        let mut rows: Vec<_> = (0..relations::INPUTS).map(widened).collect();
        numbers.table(rows.iter_mut().map(|row| &mut row[..]).collect());
        network.relations = Some(relation_rows(|at| RelationRow(rows[at].map(|weight| weight as i8))));
    }
    let mut rest = vec![&mut network.bias.0[..]];
    for output in &mut network.outputs {
        rest.extend(output.rows.iter_mut().map(|row| &mut row.0[..]));
        rest.push(std::slice::from_mut(&mut output.bias));
    }
    numbers.table(rest);
}

struct Numbers<'a, C> {
    coder: &'a mut C,
    /// By the size that is expected and the question that is asked.
    chances: [[u16; 32]; 32],
}

impl<C: Coder> Numbers<'_, C> {
    fn table(&mut self, rows: Vec<&mut [i16]>) {
        let divides = |step: &i16| rows.iter().all(|row| row.iter().all(|weight| weight % step == 0));
        let step = (1..=LARGEST_STEP).rev().find(divides).unwrap_or(1);
        let step = self.coder.between(1, LARGEST_STEP as u32, step as u32) as i16;
        let (mut above, mut column_sizes) = ([0_i16; WIDTH], [0; WIDTH]);
        for row in rows {
            let mut row_size = 0;
            for ((weight, above), column_size) in row.iter_mut().zip(&mut above).zip(&mut column_sizes) {
                let expected: u32 = *column_size + row_size + 1;
                let change = self.number(
                    (expected.saturating_mul(expected)).ilog2() as usize,
                    (*weight / step).wrapping_sub(*above),
                );
                *above = above.wrapping_add(change);
                *weight = above.wrapping_mul(step);
                for size in [column_size, &mut row_size] {
                    *size = *size * 7 / 8 + u32::from(change.unsigned_abs());
                }
            }
        }
    }

    /// An Elias gamma code: the number of binary digits in unary, the digits after the first, and the sign.
    fn number(&mut self, context: usize, truth: i16) -> i16 {
        let (size, mut digits) = (truth.unsigned_abs(), 0);
        while digits < 16 && self.learned_bit(context, digits, size >> digits != 0) {
            digits += 1;
        }
        if digits == 0 {
            return 0;
        }
        let mut read = 1_u16;
        for digit in (0..digits - 1).rev() {
            let bit = size >> digit & 1 == 1;
            let bit = if read == 1 {
                self.learned_bit(context, 15 + digits, bit)
            } else {
                self.coder.bit(CERTAIN / 2, bit)
            };
            read = read << 1 | u16::from(bit);
        }
        (if self.coder.bit(CERTAIN / 2, truth < 0) { read.wrapping_neg() } else { read }) as i16
    }

    fn learned_bit(&mut self, context: usize, question: usize, truth: bool) -> bool {
        let chance = &mut self.chances[context][question];
        let bit = self.coder.bit((*chance).into(), truth);
        *chance = if bit { *chance - *chance / 64 } else { *chance + (CERTAIN as u16 - *chance) / 64 };
        bit
    }
}
