//! Lower bounds on distances along the lanes: they assume that the snake can wait for a gate to
//! open (see [`Trail::steps`]), and that its new path never blocks it.

use super::lanes::{Place, Trail};

const UNREACHED: i32 = i32::MAX / 2;

/// Dijkstra's algorithm with a bucket queue. The buffers are kept between runs.
#[derive(Default)]
pub(super) struct Dijkstra {
    times: Vec<i32>,
    /// For each time, the places that are reached then.
    buckets: Vec<Vec<Place>>,
}

impl Dijkstra {
    /// The steps from the head to each place, once the tail has `left` that many places of the
    /// trail.
    pub fn arrivals(&mut self, trail: &Trail<'_>, left: usize) -> &[i32] {
        self.run(trail.lanes.places(), trail.head(), |from, time| {
            trail.steps(from).map(|(to, gate)| (to, time.max(gate as i32 - left as i32) + 1))
        });
        &self.times
    }

    /// For each place, the last step on which the head can be there and still reach the `food` on
    /// step `fewest`.
    pub fn deadlines(&mut self, trail: &Trail<'_>, food: Place, fewest: i32) -> Vec<i32> {
        let places = trail.lanes.places();
        let mut predecessors = vec![[(0, 0); 2]; places];
        for from in 0..places as Place {
            for (kind, (to, gate)) in trail.steps(from).into_iter().enumerate() {
                predecessors[usize::from(to)][kind] = (from, gate as i32);
            }
        }
        self.run(places, food, |to, ahead| {
            predecessors[usize::from(to)].map(|(from, gate)| {
                (from, if fewest - ahead > gate || gate == 0 { ahead + 1 } else { UNREACHED })
            })
        });
        self.times.iter().map(|&ahead| fewest - ahead).collect()
    }

    fn run(
        &mut self,
        places: usize,
        start: Place,
        onward: impl Fn(Place, i32) -> [(Place, i32); 2],
    ) {
        self.times.clear();
        self.times.resize(places, UNREACHED);
        self.buckets.resize(2 * places + 2, Vec::new());
        self.times[usize::from(start)] = 0;
        self.buckets[0].push(start);
        let (mut time, mut last) = (0, 0);
        while time <= last {
            while let Some(from) = self.buckets[time as usize].pop() {
                if self.times[usize::from(from)] < time {
                    continue;
                }
                for (to, then) in onward(from, time) {
                    if then < self.times[usize::from(to)] {
                        self.times[usize::from(to)] = then;
                        self.buckets[then as usize].push(to);
                        last = last.max(then);
                    }
                }
            }
            time += 1;
        }
    }
}
