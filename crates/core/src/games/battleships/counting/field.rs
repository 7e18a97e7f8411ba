//! A number for every cell, in a shape that compiles to vector code.

use std::ops::{Add, Mul, Sub};

use crate::games::battleships::sea::Cells;
use crate::games::battleships::{Rules, Ship};

pub const CELLS: usize = Rules::MAX_CELLS;
/// The farthest that a field is shifted.
const MARGIN: usize = Ship::MAX_LENGTH * Rules::MAX_SIDE;
const LANES: usize = 16;

/// A number for every cell, row by row. Whole numbers are exact up to 2^24.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub struct Field(pub [f32; CELLS]);

impl Field {
    pub const ZERO: Self = Self([0.0; CELLS]);
    pub const ONE: Self = Self([1.0; CELLS]);

    /// The numbers on `cells`, and 0 elsewhere.
    #[inline(always)]
    pub fn only(mut self, cells: Cells) -> Self {
        for (chunk, numbers) in self.0.as_chunks_mut::<32>().0.iter_mut().enumerate() {
            let bits = (cells >> (32 * chunk)) as u32;
            for (bit, number) in numbers.iter_mut().enumerate() {
                *number = if bits & 1 << bit != 0 { *number } else { 0.0 };
            }
        }
        self
    }

    /// Adds in a fixed order, so that every processor rounds alike.
    #[inline(always)]
    pub fn sum(&self) -> f64 {
        let mut lanes = [0.0; LANES];
        for numbers in self.0.as_chunks::<LANES>().0 {
            for (lane, &number) in lanes.iter_mut().zip(numbers) {
                *lane += f64::from(number);
            }
        }
        lanes.iter().sum()
    }
}

macro_rules! cell_by_cell {
    ($($operator:ident::$method:ident),*) => {$(
        impl $operator for Field {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                for cell in 0..CELLS {
                    self.0[cell] = self.0[cell].$method(other.0[cell]);
                }
                self
            }
        }
    )*};
}

cell_by_cell!(Add::add, Sub::sub, Mul::mul);

impl Mul<f32> for Field {
    type Output = Self;

    #[inline(always)]
    fn mul(mut self, factor: f32) -> Self {
        for number in &mut self.0 {
            *number *= factor;
        }
        self
    }
}

/// A field between margins of zeros, so that it can be read shifted.
#[derive(Clone)]
#[repr(align(64))]
pub struct Padded([f32; MARGIN + CELLS + MARGIN]);

impl Padded {
    pub const ZERO: Self = Self([0.0; _]);

    #[inline(always)]
    pub fn set(&mut self, field: Field) -> &Self {
        self.0[MARGIN..][..CELLS].copy_from_slice(&field.0);
        self
    }

    /// For each cell, the number `offset` cells further on.
    #[inline(always)]
    pub fn at(&self, offset: isize) -> &[f32; CELLS] {
        self.0[MARGIN.wrapping_add_signed(offset)..].first_chunk().expect("within the margin")
    }

    /// For each cell, the sum of the numbers from one to `steps` steps further on.
    #[inline(always)]
    pub fn run(&self, step: isize, steps: usize) -> Field {
        let mut sum = Field::ZERO;
        for distance in 1..steps as isize + 1 {
            let shifted = self.at(distance * step);
            for (sum, number) in sum.0.iter_mut().zip(shifted) {
                *sum += number;
            }
        }
        sum
    }
}
