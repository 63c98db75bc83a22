//! Draws that may need many tries. Each has a small generator of its own, so none waits for another.

/// The state of Steele, Lea and Flood's SplitMix64.
pub struct Tries(pub u64);

impl Tries {
    /// Between 0 and 1, and neither.
    fn uniform(&mut self) -> f64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let z = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        (((z ^ z >> 31) >> 12) as f64 + 0.5) * f64::EPSILON
    }

    /// Marsaglia's polar method.
    fn normal(&mut self) -> f64 {
        loop {
            let [x, y] = [(); 2].map(|()| 2.0 * self.uniform() - 1.0);
            let square = x * x + y * y;
            if square < 1.0 {
                return x * (-2.0 * square.ln() / square).sqrt();
            }
        }
    }

    /// Marsaglia and Tsang's method.
    pub fn gamma(&mut self, shape: f64) -> f64 {
        let (scale, shape) = if shape < 1.0 {
            (self.uniform().powf(1.0 / shape), shape + 1.0)
        } else {
            (1.0, shape)
        };
        let d = shape - 1.0 / 3.0;
        let c = 1.0 / (3.0 * d.sqrt());
        loop {
            let (x, u) = (self.normal(), self.uniform());
            let (root, square) = (1.0 + c * x, x * x);
            let v = root * root * root;
            if v > 0.0
                && (u < 1.0 - 0.0331 * square * square
                    || u.ln() < square / 2.0 + d * (1.0 - v + v.ln()))
            {
                return d * v * scale;
            }
        }
    }

    /// By inversion for a small mean, and otherwise by Hörmann's transformed rejection.
    pub fn poisson(&mut self, mean: f64) -> f64 {
        if mean < 10.0 {
            let (mut count, mut term) = (0.0, (-mean).exp());
            let mut rest = self.uniform() - term;
            while rest > 0.0 && term > 0.0 {
                count += 1.0;
                term *= mean / count;
                rest -= term;
            }
            return count;
        }
        // Rounding would spoil the test below. A skewed normal is off by about 1 / mean.
        if mean > 1e9 {
            let z = self.normal();
            return (mean + mean.sqrt() * z + (z * z - 1.0) / 6.0).round();
        }
        let b = 0.931 + 2.53 * mean.sqrt();
        let a = -0.059 + 0.02483 * b;
        loop {
            let (u, v) = (self.uniform() - 0.5, self.uniform());
            let edge = 0.5 - u.abs();
            let count = ((2.0 * a / edge + b) * u + mean + 0.43).floor();
            if edge >= 0.07 && v <= 0.9277 - 3.6224 / (b - 2.0) {
                return count;
            }
            let height = v * (1.1239 + 1.1328 / (b - 3.4)) / (a / (edge * edge) + b);
            if count >= 0.0 && height.ln() <= count * mean.ln() - mean - libm::lgamma(count + 1.0) {
                return count;
            }
        }
    }
}
