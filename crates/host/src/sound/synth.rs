//! Notes into WAV.

use std::f32::consts::TAU;
use std::io::Cursor;
use std::time::Duration;

use hound::{SampleFormat, WavSpec, WavWriter};

const RATE: u32 = 22_050;

/// A sound, ready for a player.
#[derive(Debug)]
pub(super) struct Clip {
    pub wav: Vec<u8>,
    pub length: Duration,
}

/// One line of music.
pub(super) struct Voice {
    /// A word for each step: a note such as `F#4`, `-` to hold it or `.` to rest. `|` is ignored.
    pub notes: &'static str,
    /// Its peak, as a share of full scale.
    pub volume: f32,
    /// From 0, a pure tone, to 1, a reedy one.
    pub edge: f32,
}

/// The voices together, each step lasting `step_ms`.
pub(super) fn render(voices: &[Voice], step_ms: usize) -> Clip {
    let step = RATE as usize * step_ms / 1000;
    let mut mix: Vec<f32> = Vec::new();
    for voice in voices {
        let steps: Vec<_> = voice.notes.split_whitespace().filter(|&word| word != "|").collect();
        mix.resize(mix.len().max(steps.len() * step), 0.0);
        let mut rest = &mut mix[..];
        for note in steps.chunk_by(|_, &next| next == "-") {
            let samples;
            (samples, rest) = rest.split_at_mut(note.len() * step);
            if note[0] != "." {
                pluck(samples, frequency(note[0]), voice);
            }
        }
    }
    let length = Duration::from_secs_f32(mix.len() as f32 / RATE as f32);
    Clip { wav: encode(&mix).expect("memory takes any WAV"), length }
}

/// Adds a note that dies away, with ramps at both ends so that it does not click.
fn pluck(samples: &mut [f32], hertz: f32, voice: &Voice) {
    const RAMP_SECONDS: f32 = 0.008;
    let length = samples.len() as f32 / RATE as f32;
    for (index, sample) in samples.iter_mut().enumerate() {
        let time = index as f32 / RATE as f32;
        let ramp = (time.min(length - time) / RAMP_SECONDS).min(1.0);
        let decay = 1.0 - 0.7 * time / length;
        let phase = TAU * hertz * time;
        let tone = phase.sin() + voice.edge * (3.0 * phase).sin() / 3.0;
        *sample += voice.volume * ramp * decay * tone;
    }
}

fn frequency(note: &str) -> f32 {
    const SCALE: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
    const A4: f32 = 57.0;
    let (name, octave) = note.split_at(note.len() - 1);
    let degree = SCALE.iter().position(|&known| known == name).expect("a note of the scale");
    let semitone = 12 * octave.parse::<usize>().expect("an octave") + degree;
    440.0 * ((semitone as f32 - A4) / 12.0).exp2()
}

fn encode(mix: &[f32]) -> hound::Result<Vec<u8>> {
    let sample_format = SampleFormat::Int;
    let spec = WavSpec { channels: 1, sample_rate: RATE, bits_per_sample: 16, sample_format };
    let mut wav = Cursor::new(Vec::new());
    let mut writer = WavWriter::new(&mut wav, spec)?;
    for sample in mix {
        writer.write_sample((sample * f32::from(i16::MAX)) as i16)?;
    }
    writer.finalize()?;
    Ok(wav.into_inner())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_held_note_has_its_pitch_and_its_length() {
        let clip = render(&[Voice { notes: "A4 - | - - .", volume: 0.5, edge: 0.0 }], 250);
        let samples = hound::WavReader::new(&clip.wav[..]).unwrap().into_samples();
        let samples: Vec<i16> = samples.map(Result::unwrap).collect();
        let cycles = samples.windows(2).filter(|pair| pair[0] <= 0 && pair[1] > 0).count();
        assert_eq!((cycles, clip.length.as_millis() / 10), (440, 124));
    }
}
