//! A network as bytes.

use bytemuck::{Pod, Zeroable};

use super::BadWeights;
use super::network::{Head, Network, Row, WIDTH};

/// A row as the file holds it, a byte a weight.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct PackedRow {
    step: f32,
    weights: [i8; WIDTH],
}

impl Network {
    /// The file is the head, then the packed rows, little-endian.
    pub fn from_bytes(bytes: &[u8], inputs: usize) -> Result<Self, BadWeights> {
        if bytes.len() != size_of::<Head>() + inputs * size_of::<PackedRow>() {
            return Err(BadWeights);
        }
        let (head, rows) = bytes.split_at(size_of::<Head>());
        let unpack = |row: PackedRow| Row(row.weights.map(|weight| row.step * f32::from(weight)));
        let rows = Vec::from_iter(rows.chunks(size_of::<PackedRow>()).map(bytemuck::pod_read_unaligned).map(unpack));
        let head: Box<Head> = Box::new(bytemuck::pod_read_unaligned(head));
        check(bytemuck::cast_slice(&rows)).and(check(bytemuck::cast_slice(std::slice::from_ref(&*head))))?;
        Ok(Self { rows, head })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let pack = |row: &Row| {
            let step = row.0.iter().fold(1e-6, |most, weight| weight.abs().max(most)) / f32::from(i8::MAX);
            PackedRow { step, weights: row.0.map(|weight| (weight / step).round() as i8) }
        };
        let rows = Vec::from_iter(self.rows.iter().map(pack));
        [bytemuck::bytes_of(&*self.head), bytemuck::cast_slice(&rows)].concat()
    }
}

/// Refuses weights that could make a sum overflow.
pub(crate) fn check(weights: &[f32]) -> Result<(), BadWeights> {
    if weights.iter().all(|weight| weight.abs() < 100.0) { Ok(()) } else { Err(BadWeights) }
}
