//! A fixed timestep against a monotonic clock, which the caller reads.

use std::time::{Duration, Instant};

/// A backlog longer than this is not caught up: the player could not have steered through it.
const STALL: Duration = Duration::from_secs(1);

/// What the clock says about the next step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// It is due: take it and ask again.
    Step,
    /// It is not due yet.
    Wait,
    /// It was due so long ago that the game should pause.
    Stalled,
}

/// Counts steps from when each was due, not from when it was taken, so lateness does not add up.
#[derive(Clone, Copy, Debug)]
pub struct Pacer {
    last_due: Instant,
}

impl Pacer {
    /// A pacer whose first step starts at `start`.
    pub fn starting(start: Instant) -> Self {
        Self { last_due: start }
    }

    /// When a step of that `length` is due.
    pub fn due(&self, length: Duration) -> Instant {
        self.last_due + length
    }

    /// Whether a step of that `length` is to be taken `now`.
    pub fn pace(&mut self, length: Duration, now: Instant) -> Pace {
        match now.checked_duration_since(self.due(length)) {
            None => Pace::Wait,
            Some(late) if late > STALL => Pace::Stalled,
            Some(_) => {
                self.last_due += length;
                Pace::Step
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const STEP: Duration = Duration::from_millis(40);

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
        })]

        #[test]
        fn the_steps_add_up_however_the_clock_stutters(gaps in prop::collection::vec(0..1000u64, 1..50)) {
            let start = Instant::now();
            let (mut pacer, mut now, mut steps) = (Pacer::starting(start), start, 0);
            for gap in gaps {
                now += Duration::from_millis(gap);
                while pacer.pace(STEP, now) == Pace::Step {
                    steps += 1;
                }
                prop_assert_eq!(steps, (now - start).as_millis() / STEP.as_millis());
            }
        }
    }

    #[test]
    fn a_stall_of_seconds_takes_no_step() {
        let start = Instant::now();
        assert_eq!(Pacer::starting(start).pace(STEP, start + 3 * STALL), Pace::Stalled);
    }
}
