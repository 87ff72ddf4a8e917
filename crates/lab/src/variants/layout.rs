//! Which inputs share weights, so that what is learnt of one piece on one station informs its like.

use bytemuck::{Zeroable, cast_slice_mut};
use luzhanqi_engine::variant::network::{Network, Row};
use luzhanqi_rules::{Kind, Station};
use rand::{Rng, RngExt};

/// A network's inputs begin with planes of one input a station, and those with a plane for each kind of some armies.
pub struct Layout {
    pub inputs: usize,
    pub planes: usize,
    pub armies: usize,
    /// The same number, below the count of stations, for stations that are much alike.
    pub zone: fn(Station) -> usize,
}

impl Layout {
    pub fn shared_rows(&self) -> usize {
        self.planes * (1 + Station::COUNT) + self.armies * 2 * Station::COUNT
    }

    /// Each input with a shared row that it adds to its own, and the share.
    pub fn factors(&self) -> Vec<(usize, usize, f32)> {
        let mut factors = Vec::new();
        for (plane, station) in (0..self.planes).flat_map(|plane| Station::all().map(move |station| (plane, station))) {
            let input = plane * Station::COUNT + station.index();
            factors.push((input, plane, 1.0));
            factors.push((input, self.planes + plane * Station::COUNT + (self.zone)(station), 1.0));
            let kind = Kind::ALL[plane % Kind::COUNT];
            if plane < self.armies * Kind::COUNT && kind.ever_moves() {
                let by_station =
                    self.planes * (1 + Station::COUNT) + 2 * (plane / Kind::COUNT * Station::COUNT + station.index());
                factors.push((input, by_station, 1.0));
                factors.push((input, by_station + 1, kind.number().map_or(0.0, |number| f32::from(number) / 9.0)));
            }
        }
        factors
    }

    pub fn random_network(&self, rng: &mut impl Rng) -> Network {
        let mut network = self.empty_network();
        let mut scatter = |weights: &mut [f32], reach: f32| weights.fill_with(|| rng.random_range(-reach..reach));
        scatter(cast_slice_mut(&mut network.rows[self.planes * Station::COUNT..]), 0.04);
        scatter(network.head.narrow.as_flattened_mut(), 0.15);
        network.head.bias.fill(0.2);
        network.head.output = std::array::from_fn(|neuron| if neuron % 2 == 0 { 0.3 } else { -0.3 });
        network
    }

    pub fn empty_network(&self) -> Network {
        Network { rows: vec![Row::zeroed(); self.inputs], head: bytemuck::zeroed_box() }
    }
}
